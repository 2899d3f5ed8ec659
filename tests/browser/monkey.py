"""Random play, and what the page holds on to afterwards."""

from pathlib import Path

from playwright.sync_api import expect

from pocketdeck.site import modules

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")
_OTHERS = ["#/", "#/stats", "#/war", "#/nowhere"]
_COLLECT = """async ([type, measure]) => {
    const pyscript = await import(pocketdeck.asset("pyscript/core.js"));
    const { interpreter } = await pyscript.whenDefined(type);
    interpreter.runPython("import gc, sys; gc.collect()");
    interpreter.runPython(`used = ${measure}`);
    return interpreter.globals.get("used");
}"""
_RUN = """async (code) => {
    const pyscript = await import(pocketdeck.asset("pyscript/core.js"));
    (await pyscript.whenDefined("mpy")).interpreter.runPython(code);
}"""
_FORGET_ODDS = """
from pocketdeck.blackjack.screen import forecast, indexes, odds
for kept, limit in [
    (odds._held, odds.TABLES_HELD), (indexes._effects, indexes.HELD),
    (indexes._indexes, indexes.HELD), (forecast._setups, forecast.HELD),
] + [(runs, forecast.HELD) for runs in forecast._runs.values()]:
    assert len(kept) <= limit, (len(kept), limit)
    kept.clear()
"""
_IS_AT_TABLE = """() =>
    frames.length > 0 || !!localStorage["pocketdeck:together:hosted"]?.includes("members")"""
_MICROPYTHON = ["mpy", "gc.mem_alloc()"]
_PYODIDE = ["py", "sum(map(sys.getsizeof, gc.get_objects()))"]
# Whenever play first needs them: one for the chart's arrow keys, and two for each kernel's worker.
LATE_LISTENERS = 5


def monkey(player, route, seed, steps):
    """What went wrong, or None."""
    job = {"route": route, "seed": seed, "steps": steps, "others": _OTHERS}
    return player.page.evaluate(_SCRIPT, job)


def import_everything(player):
    """Code that random play happens to reach late would look like growth."""
    names = [name for name in modules.split(modules.ROOTS) if name != modules.SHELL]
    player.page.evaluate("names => Promise.all(names.map(pocketdeck.load))", names)
    player.page.evaluate(_RUN, "import bundles; bundles.unpack(); import " + ", ".join(names))


def forget_odds(player):
    """The last few odds are kept on purpose, and look like growth until their lists are full."""
    player.go("#/").page.evaluate(_RUN, _FORGET_ODDS)


def _close_table(player):
    """An online table rightly stays open in the lobby. Once it is closed, its frames must go."""
    page = player.go("#/").page
    if page.evaluate(_IS_AT_TABLE):
        player.go("#/together")
        for command in ("party cancel", "party sheet leave", "party leave"):
            if page.locator(f'[data-do="{command}"]').count():
                player.do(command)
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("iframe")).to_have_count(0)


def held(player):
    """What is still alive in the lobby, with all garbage gone."""
    _close_table(player)
    page = player.go("#/stats").go("#/").page
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):  # each side's garbage can hold the other's
        python = page.evaluate(_COLLECT, _PYODIDE if "pyodide" in page.url else _MICROPYTHON)
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    script = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return {
        "nodes": counters["nodes"],
        "on_page": page.evaluate("document.querySelectorAll('*').length"),
        "listeners": counters["jsEventListeners"],
        "python_kb": python // 1000,
        "script_kb": script // 1000,
    }


def least_held(player, route):
    """Some of what MicroPython's collector keeps by mistake goes with a little more play."""
    samples = []
    for seed in range(4):
        assert monkey(player, route, seed, 12) is None
        samples.append(held(player))
    return {name: min(sample[name] for sample in samples) for name in samples[0]}


def growth(before, after):
    """What has grown by more than a full history would explain, or None.

    MicroPython's collector keeps whatever a number seems to point at: up to a hundred nodes come
    and go that way. Pyodide's is exact, and its test allows none of them.
    """
    slack = {
        "nodes": 200, "on_page": 40, "listeners": LATE_LISTENERS,
        "python_kb": 300, "script_kb": 1500,
    }  # fmt: skip
    grown = [name for name in slack if after[name] - before[name] > slack[name]]
    return ", ".join(f"{name} grew from {before[name]} to {after[name]}" for name in grown) or None
