import ast
import re
from graphlib import TopologicalSorter

import pytest

from pocketdeck.play.catalogue import PAGES
from pocketdeck.site import modules
from pocketdeck.site.assemble import SHARED_STYLES
from pocketdeck.site.sources import PACKAGE, WEB

SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
_RULES = {"cards", "contract", "rules", "strategy", "saves"}
_PAGE = _RULES | {"browser", "ui"}
_TOOLS = _RULES | {"odds", "kernels", "workbench", "site", "commands"}
MAY_IMPORT = {
    "cards": {"cards"},
    "contract": {"cards", "contract"},
    "saves": {"cards", "contract", "saves"},
    "rules": _RULES,
    "strategy": _RULES,
    "workbench": {"workbench"},
    "kernels": {"kernels", "workbench"},
    "odds": _RULES | {"odds", "kernels"},
    "browser": {"cards", "contract", "saves", "browser", "kernels"},
    "ui": {"cards", "contract", "saves", "browser", "ui"},
    "screen": _PAGE | {"screen"},
    "shell": {"cards", "contract", "saves", "browser", "ui", "shell"},
    "site": _TOOLS - {"commands"},
    "commands": _TOOLS,
    "rehearsal": _PAGE,  # the build runs it apart, to open screens with no browser
}
JAVASCRIPT = {"js", "jsffi", "pyscript", "pyodide"}


def room_of(name):
    _, top, *rest = [*name.split("."), ""]
    if top in ("games", "together") and ("screen" in rest or "felt" in rest):
        return "screen"
    if top == "site" and rest[0] in ("cache", "downloads", "errors", "sources"):
        return "workbench"
    if name == "pocketdeck.site.rehearsal":
        return "rehearsal"
    if top == "games":
        return "rules" if game_of(name) else "contract"
    return {
        "": "cards",
        "cli": "commands",
        "__main__": "commands",
        "kit": "ui",
        "together": "rules",
    }.get(top, top)


def game_of(name):
    parts = name.split(".")
    return (
        parts[1:2] == ["games"]
        and parts[2:]
        and (PACKAGE / "games" / parts[2]).is_dir()
        and parts[2]
    )


def imports_of(name):
    """With those that only the type checker follows."""
    for node in ast.walk(ast.parse(SOURCES[name].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{name}: the bundler follows only absolute imports"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


IMPORTS = {name: set(imports_of(name)) for name in SOURCES}


def test_each_room_imports_only_what_it_may():
    strays = [
        f"{name} imports {other}"
        for name, others in IMPORTS.items()
        for other in others
        if (other in SOURCES and room_of(other) not in MAY_IMPORT[room_of(name)])
        or (other.split(".")[0] in JAVASCRIPT and room_of(name) not in ("browser", "kernels"))
        or (
            other in SOURCES
            and game_of(name)
            and game_of(other)
            and game_of(name) != game_of(other)
        )
    ]
    assert not strays, "\n".join(strays)


def test_no_imports_go_in_a_circle():
    graph = {name: others & SOURCES.keys() - {name} for name, others in IMPORTS.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


def test_every_module_of_the_page_and_every_stylesheet_is_used():
    bundled = frozenset().union(*modules.split(modules.ROOTS).values())
    typed = {other for name in bundled for other in IMPORTS[name]}
    in_page = {name for name in SOURCES if room_of(name) in ("ui", "screen", "shell", "browser")}
    assert in_page - bundled - typed <= {"pocketdeck.kit"}
    styles = {style for name in bundled for style in modules.read(name).styles} | set(SHARED_STYLES)
    assert {path.stem for path in (WEB / "css").glob("*.css")} == styles | {"kit"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.route)
def test_an_entry_does_not_load_its_screen(page):
    if page.entry != page.module:
        assert {room_of(name) for name in modules.closure(page.entry)} <= _RULES


def test_no_wait_in_the_page_follows_the_wall_clock():
    """MicroPython's asyncio does, so the page starts tasks and sleeps in browser/tasks.py."""
    in_page = frozenset().union(*modules.split(modules.ROOTS).values())
    assert [name for name in in_page if "asyncio" in IMPORTS[name]] == ["pocketdeck.browser.tasks"]


def test_the_page_never_sets_markup_from_text():
    for path in [*SOURCES.values(), *(WEB / "js").rglob("*.js")]:
        text = path.read_text("utf-8")
        assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", text), path
