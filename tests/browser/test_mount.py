"""Random descriptions, one after another, in the page's own interpreter."""

RUN = """async code => {
    const pyscript = await import(pocketdeck.asset("pyscript/core.js"));
    const { interpreter } = await pyscript.whenDefined("mpy");
    interpreter.runPython(code);
    const found = { wrong: [], remade: [], kept: 0 };
    const tidy = (node) => node.nodeType == Node.TEXT_NODE ? node.data : [
        node.localName,
        [...node.attributes].filter(it => it.value || !/class|style/.test(it.name))
            .map(it => it.name + "=" + it.value).sort(),
        [...node.childNodes].map(tidy),
    ];
    let before = new Map();
    for (let step = 0; step < 400; step++) {
        interpreter.runPython("step()");
        const [patched, fresh] = window.mounts.map(it => JSON.stringify(tidy(it)));
        if (patched != fresh) found.wrong.push([step, patched, fresh]);
        const cards = window.mounts[0].querySelectorAll("[data-card]");
        const name = card => card.parentNode.dataset.pile + card.dataset.card;
        const now = new Map([...cards].map(card => [name(card), card]));
        for (const [code, card] of now) {
            if (before.get(code) === card) found.kept++;
            else if (before.has(code)) found.remade.push([step, code]);
        }
        before = now;
    }
    return found;
}"""

TABLES = """
import js
from pocketdeck.cards.rng import Rng
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.mount import Mount

dice = Rng(1)
patched, fresh = [Mount(js.document.createElement("div")) for _ in "ab"]
js.window.mounts = js.Array.of(patched.element, fresh.element)
piles = [[], [], [], list("abcdefgh")]  # the last is off the table
looks = [0] * 12

def card(code, lit):
    return h("span.card", code, key=code, data_card=code, classes=lit and "lit")

def pile(place, codes, look):
    cards = [card(code, look == at) for at, code in enumerate(codes)]
    label = [None, "text", 7, h("b", "bold"), h("b", "keyed", key=1)][look]
    attrs = {"hidden": look == 3, "style": look and "top: 0"}
    return h("div.pile", label, cards, key=place, data_pile=place, **attrs)

lazy_pile = region(pile)

def step():
    for _ in range(dice.below(4)):
        source, goal = dice.choice(piles), dice.choice(piles)
        if source:
            goal.insert(dice.below(len(goal) + 1), source.pop(dice.below(len(source))))
    looks[dice.below(len(looks))] = dice.below(5)
    view = [(lazy_pile if at != 1 else pile)(at, tuple(piles[at]), looks[at]) for at in range(3)]
    view.insert(looks[3], h("p", looks[4] and h("i", looks[5]), "" if looks[6] % 2 else "words"))
    patched.patch(view)
    fresh.clear()
    fresh.patch(view)
"""


def test_a_patched_screen_equals_a_fresh_one_and_keyed_children_keep_their_elements(player):
    found = player.open().page.evaluate(RUN, TABLES)
    assert (found["wrong"][:1], found["remade"]) == ([], [])
    assert found["kept"] > 1000
