"""What the lab's benches have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.screen.odds import Job
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from pocketdeck.blackjack.strategy.question import Mistyped
    from pocketdeck.ui.shell import Shell

    class BenchOwner(Protocol):
        app: Shell
        settings: LabSettings
        bench: Bench


_SPOKEN_OF = ("decks", "h17")  # whatever they are; other rules only where they are unusual
_CALLED = {"peek": "hole card", "charlie": "Charlie with"}


class LabSettings:
    """What carries over from one tab to the next."""

    def __init__(self, rules: HouseRules, params: dict[str, str], is_own: bool) -> None:
        self.rules, self.params, self.is_own = rules, params, is_own
        self.tab = params.get("tab", "hand")  # the one that the link is for
        self.versus = HouseRules.from_query(params["versus"]) if "versus" in params else None
        self.playbook: Any = None  # made by the first bench that counts


class Bench:
    """One of the lab's tabs. Its do_VERB methods take commands, as a screen's do."""

    name = ""  # in the address
    fields: tuple[str, ...] = ()  # its text boxes, by their names in the address

    def __init__(self, lab: BenchOwner) -> None:
        self.app, self.settings, self._lab = lab.app, lab.settings, lab
        self.job = Job(lab.app, "job")
        self.do_job = self.job.command
        # A parameter such as `rounds` means something else on another tab.
        self.linked = lab.settings.params if self.name in (lab.settings.tab, "hand") else {}
        self.typed = {name: self.linked.get(name, "") for name in self.fields}
        self.problem: Mistyped | None = None

    @property
    def rules(self) -> HouseRules:
        return self.settings.rules

    @property
    def is_showing(self) -> bool:
        """Its job goes on behind another tab, and its answer then waits to be looked at."""
        return self._lab.bench is self

    def say(self, words: str) -> None:
        if self.is_showing:
            self.app.announce(words)

    def refresh(self) -> None:
        """The bench has come into view, or its question has changed."""

    def markup(self) -> Any:
        raise NotImplementedError

    def params(self) -> list[tuple[str, str]]:
        return [(name, self.typed[name]) for name in self.fields if self.typed[name].strip()]

    def do_print(self, _: str) -> None:
        browser.attempt(browser.window, "print")

    def do_type(self, argument: str) -> None:
        name, text = argument.split(" ", 1)
        self.typed[name] = text
        self.refresh()

    def complain(self, problem: Mistyped) -> None:
        self.problem = problem
        self.say(str(problem))

    def entry(self, name: str, **attrs: Any) -> Node:
        """A text box. Put `complaint` for it close by."""
        at_fault = self.problem is not None and self.problem.field == name
        return h(
            "input",
            id="lab-" + name,
            value=self.typed[name],
            data_input="type " + name,
            autocomplete="off",
            spellcheck="false",
            aria_invalid="true" if at_fault else None,
            aria_describedby="lab-problem" if at_fault else None,
            **attrs,
        )

    def number_box(self, name: str, label: str) -> Node:
        return h("label.field", label, self.entry(name, inputmode="numeric", maxlength=15))

    def complaint(self, *names: str) -> Node | None:
        if self.problem is None or self.problem.field not in names:
            return None
        return h("p.bad", str(self.problem), id="lab-problem")


def figure(name: str, numbers: Sequence[float] | None, written: Callable[[float], str]) -> Node:
    """For a `dl.figures.ranged`: a value and its 95% interval, or a dash until there is one."""
    value, low, high = [written(number) for number in numbers] if numbers else ("–", "", "")
    reach = [h("span", low + " to"), " ", h("span", high)] if low != high else []
    interval = h("dd.interval", reach and h("span.unseen", "95% interval: "), reach)
    return h("div", h("dt", name), h("dd", value), interval)


def money(amount: float) -> str:
    """Pennies only where they tell."""
    text = f"{abs(amount):.2f}" if abs(amount) < 99.995 else f"{round(abs(amount)):,}"
    return ("−" if amount <= -0.005 else "") + text


def gain(amount: float) -> str:
    return ("+" if amount >= 0.005 else "") + money(amount)


def chance(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{100 * share:.1f}%"


def rules_in_short(rules: HouseRules) -> str:
    notes = [plural(rules.decks, "deck"), "hits soft 17" if rules.h17 else "stands on 17"]
    for one in rules.declared():
        value = getattr(rules, one.name)
        if value != one.default and one.name not in _SPOKEN_OF:
            chosen = "" if one.is_switch else " " + rules.word_for(one.param).lower()
            denial = "no " if value is False else ""
            label = _CALLED.get(one.name, one.label.lower())
            notes.append(denial + label + chosen)
    return ", ".join(notes)


@region
def rules_button(rules: HouseRules, command: str, label: str = "") -> Node:
    """The rules in a line or two. A tap opens their editor."""
    words = [h("b", label + table_name(rules)), " ", h("small", rules_in_short(rules))]
    return button(words, command, "rules", aria_haspopup="dialog")
