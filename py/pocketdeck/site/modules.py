"""Reads the page's modules to learn what each one needs."""

import ast
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pocketdeck.play.catalogue import PAGES
from pocketdeck.site.sources import PACKAGE

SHELL = "pocketdeck.shell.app"
ROOTS = sorted({name for page in PAGES for name in (page.module, page.entry, page.live) if name})


@dataclass
class Module:
    name: str
    path: Path
    imports: set[str] = field(default_factory=set)
    loads: set[str] = field(default_factory=set)  # named in a literal, for `browser.load`
    styles: list[str] = field(default_factory=list)  # its STYLES: files in css/
    data: list[str] = field(default_factory=list)  # its DATA: patterns of generated files


def path_of(name: str) -> Path | None:
    parts = name.split(".")
    if parts[0] != "pocketdeck" or not all(part.isidentifier() for part in parts):
        return None
    base = PACKAGE.joinpath(*parts[1:])
    for path in (base / "__init__.py", base.with_suffix(".py")):
        # Compare the names too, since some file systems take "Card" for "card".
        if path.is_file() and (base == PACKAGE or parts[-1] in _stems(base.parent)):
            return path
    return None


@cache
def _stems(folder: Path) -> set[str]:
    return {path.stem for path in folder.iterdir()}


@cache
def read(name: str) -> Module:
    path = path_of(name)
    if path is None:
        raise ModuleNotFoundError(name)
    module = Module(name, path)
    mentioned = {name.rpartition(".")[0]}
    pending: list[ast.AST] = [ast.parse(path.read_bytes())]
    while pending:
        match node := pending.pop():
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                pending += node.orelse
                continue
            case ast.Import():
                mentioned |= {alias.name for alias in node.names}
            case ast.ImportFrom(module=str(source)):
                mentioned |= {source, *(f"{source}.{alias.name}" for alias in node.names)}
            case ast.Assign(targets=[ast.Name(id="STYLES")]):
                module.styles += ast.literal_eval(node.value)
            case ast.Assign(targets=[ast.Name(id="DATA")]):
                module.data += ast.literal_eval(node.value)
            case ast.Constant(value=str(text)) if text.startswith("pocketdeck.") and path_of(text):
                module.loads.add(text)
        pending += ast.iter_child_nodes(node)
    module.imports = {other for other in mentioned if path_of(other)}
    return module


@cache
def closure(name: str) -> frozenset[str]:
    """The module and all that importing it imports."""
    found, pending = set(), [name]
    while pending:
        if (current := pending.pop()) not in found:
            found.add(current)
            pending += read(current).imports
    return frozenset(found)


def split(screens: list[str]) -> dict[str, frozenset[str]]:
    """For the shell, each screen and each module loaded on demand: the modules in its bundle.

    A bundle leaves out what is sure to be in the page by the time it is asked for.
    """
    shell = closure(SHELL)
    present: dict[str, frozenset[str]] = {SHELL: frozenset(), **dict.fromkeys(screens, shell)}
    pending = list(present)
    while pending:
        entry = pending.pop()
        held = present[entry] | closure(entry)
        for loaded in {name for module in closure(entry) for name in read(module).loads}:
            sure = held & present.get(loaded, held)
            if sure != present.get(loaded):
                present[loaded] = sure
                pending.append(loaded)
    return {entry: closure(entry) - sure for entry, sure in present.items()}
