import ast
import re

import pytest

from pocketdeck.games.catalogue import PAGES
from pocketdeck.site import modules
from pocketdeck.site.assemble import SHARED_STYLES
from pocketdeck.site.sources import PACKAGE, WEB

_RULES = {"cards", "games"}
_TOOLS = _RULES | {"strategy", "odds", "site", "commands"}
MAY_IMPORT = {
    "cards": {"cards"},
    "games": _RULES,
    "strategy": _RULES | {"strategy"},
    "saves": _RULES | {"strategy", "saves"},
    "ui": _RULES | {"strategy", "saves", "ui"},
    "odds": _RULES | {"strategy", "odds"},
    "site": _TOOLS - {"commands"},
    "commands": _TOOLS,
}
BROWSER = {"js", "jsffi", "pyscript", "pyodide"}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path}: the bundler follows only absolute imports"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", sorted(p.parent.name for p in PACKAGE.glob("*/__init__.py")))
def test_imports_point_one_way_and_only_the_ui_touches_the_browser(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for name in imported_by(path):
            if name[0] == "pocketdeck" and name[1] != "__version__":
                assert name[1] in MAY_IMPORT[layer], f"{path} imports {'.'.join(name)}"
            assert layer == "ui" or name[0] not in BROWSER, f"{path} imports {name[0]}"


def test_every_ui_module_and_stylesheet_is_used():
    bundled = frozenset().union(*modules.split([page.module for page in PAGES]).values())
    used = [modules.read(name) for name in bundled]
    assert set((PACKAGE / "ui").rglob("*.py")) <= {module.path for module in used}
    styles = {style for module in used for style in module.styles} | set(SHARED_STYLES)
    assert {path.stem for path in (WEB / "css").glob("*.css")} == styles


def test_the_page_never_sets_markup_from_text():
    for path in [*(PACKAGE / "ui").rglob("*.py"), *(WEB / "js").glob("*.js")]:
        assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", path.read_text("utf-8")), (
            path
        )
