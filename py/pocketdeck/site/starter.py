"""Writes a new project: the files of starter/, the kit, and PyScript as it comes from npm."""

from pathlib import Path

from pocketdeck.site import runtimes
from pocketdeck.site.downloads import PYODIDE, PYSCRIPT, npm_package
from pocketdeck.site.kit import ARCHIVE, WHEEL, kit_files
from pocketdeck.site.sources import WEB
from pocketdeck.site.writing import holds, is_there, write_whole

_CONFIG = {
    "micropython": f'\n[files]\n"./kit/{ARCHIVE}" = "./*"',
    "pyodide": f'packages = ["./kit/{WHEEL}"]',
}


def write_project(folder: Path, python: str) -> None:
    """Nothing is written if anything is in the way. A run that was stopped can be finished."""
    files = _own_files(python)
    _check_room(folder, files)  # before any download
    files = _supplied_files(python) | files
    _check_room(folder, files)
    if all(is_there(folder / name) for name in files):
        raise _in_the_way(folder / "index.html")
    write_whole(folder, files)


def _check_room(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        for parent in path.parents:
            if is_there(parent) and not parent.is_dir():
                raise _in_the_way(parent)
        if is_there(path) and not holds(path, content):
            raise _in_the_way(path)


def _in_the_way(path: Path) -> ValueError:
    return ValueError(f"{path} is already there, so nothing was written. Choose a new folder.")


def _own_files(python: str) -> dict[str, bytes]:
    page = (WEB / "starter" / "index.html").read_text("utf-8")
    if python == "pyodide":
        page = page.replace('type="mpy"', 'type="py"')
    config = f'interpreter = "./pyscript/{python}/{python}.mjs"\n{_CONFIG[python]}\n'
    return {
        "index.html": page.encode(),
        "main.py": (WEB / "starter" / "main.py").read_bytes(),
        "pyscript.toml": config.encode(),
    }


def _supplied_files(python: str) -> dict[str, bytes]:
    if python == "pyodide":
        stdlib = npm_package(PYODIDE) / "python_stdlib.zip"
        interpreter = runtimes.pyodide_files() | {stdlib.name: stdlib.read_bytes()}
    else:
        interpreter = runtimes.micropython_files()
    core = npm_package(PYSCRIPT)
    pyscript = [core / "LICENSE", *core.glob("dist/*.js"), *core.glob("dist/*.css")]
    return {
        **{f"kit/{name}": content for name, content in kit_files().items()},
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript},
        **{f"pyscript/{python}/{name}": content for name, content in interpreter.items()},
    }
