"""The build step that computes the presets' charts and indexes, so that they open at once."""

from pathlib import Path

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.strategy.figures import chart_file
from pocketdeck.blackjack.strategy.tables import Tables
from pocketdeck.kernels.catalogue import binary_file
from pocketdeck.odds.effects import effects_of
from pocketdeck.odds.engine import summaries
from pocketdeck.site.cache import cached, digest, say
from pocketdeck.site.sources import PACKAGE


def computed_chart(rules: HouseRules) -> str:
    """The chart's file, computed unless an earlier build has done so."""

    def compute(folder: Path) -> None:
        say(f"Computing the chart for {rules.query or 'the default rules'}")
        (folder / "chart.txt").write_bytes(chart_file(rules.key, list(summaries(rules))).encode())

    recipe = digest(binary_file("odds"), PACKAGE / "blackjack" / "strategy" / "figures.py")
    return (cached(f"tables/{recipe}/{rules.key}", compute) / "chart.txt").read_text("utf-8")


def computed_effects(rules: HouseRules) -> str:
    """The effects of removal, from which the page finds any system's indexes."""

    def compute(folder: Path) -> None:
        say(f"Computing the indexes for {rules.query or 'the default rules'}")
        (folder / "effects.txt").write_bytes(effects_of(rules).text.encode())

    # They are slow, so the edge stands in for the kernel: it changes whenever a price does.
    edge = Tables(rules, computed_chart(rules)).ev
    sources = PACKAGE / "odds" / "effects.py", PACKAGE / "blackjack" / "strategy" / "effects.py"
    recipe = digest(*sources, f"{edge:.12f}")
    return (cached(f"effects/{recipe}/{rules.key}", compute) / "effects.txt").read_text("utf-8")


def preset_tables() -> dict[str, bytes]:
    """The site's files by path, such as tables/6-0-1-0-0-4-2-1-1.5-0/chart.txt."""
    tables = [Tables(rules, computed_chart(rules)) for _, rules in PRESETS]
    files = {f"tables/{one.rules.key}/chart.txt": one.text.encode() for one in tables}
    files |= {f"tables/{one.key}/effects.txt": computed_effects(one).encode() for _, one in PRESETS}
    edges = " ".join(f"{-one.ev_chart:.6f}" for one in tables)
    return files | {"tables/edges.txt": edges.encode()}
