"""A new project: the files of starter/, the server, the kit, and PyScript as it comes from npm."""

from pathlib import Path

from pocketdeck.site import icons, runtimes, server
from pocketdeck.site.cache import cached, digest
from pocketdeck.site.downloads import PYODIDE, PYSCRIPT, npm_package
from pocketdeck.site.fonts import card_fonts
from pocketdeck.site.kit import ARCHIVE, WHEEL, kit_files
from pocketdeck.site.licences import NOTICES, runtime_licences
from pocketdeck.site.sources import WEB
from pocketdeck.site.writing import holds, is_there, write_whole

_CONFIG = {
    "micropython": f'\n[files]\n"./kit/{ARCHIVE}" = "./*"',
    "pyodide": f'packages = ["./kit/{WHEEL}"]\n\n[files]',
}


def project_files(python: str) -> dict[str, bytes]:
    return _supplied_files(python) | _own_files(python)


def write_project(folder: Path, python: str) -> None:
    """Nothing is written if anything is in the way. A run that was stopped can be finished."""
    _check_room(folder, _own_files(python))  # before any download
    files = project_files(python)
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
    files = {path.name: path.read_bytes() for path in sorted((WEB / "starter").glob("[!._]*"))}
    if python == "pyodide":
        files["index.html"] = files["index.html"].replace(b'type="mpy"', b'type="py"')
    config = f'interpreter = "./pyscript/{python}/{python}.mjs"\n{_CONFIG[python]}\n'
    return files | {
        "pyscript.toml": config.encode(),
        "serve.py": Path(server.__file__).read_bytes(),
    }


def _supplied_files(python: str) -> dict[str, bytes]:
    if python == "pyodide":
        stdlib = npm_package(PYODIDE) / "python_stdlib.zip"
        interpreter = runtimes.pyodide_files() | {stdlib.name: stdlib.read_bytes()}
    else:
        interpreter = runtimes.micropython_files()
    dist = npm_package(PYSCRIPT) / "dist"
    pyscript = sorted([*dist.glob("*.js"), *dist.glob("*.css")])
    pyscript.remove(dist / "service-worker.js")  # blank, and never asked for
    plugins = ("Plugins", (NOTICES / "pyscript-plugins.txt").read_text("utf-8"))
    licences = [*runtime_licences(python), plugins]
    notices = "\n\n".join(f"=== {name} ===\n\n{text}" for name, text in licences)
    return {
        **{f"kit/{name}": content for name, content in kit_files().items()},
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript},
        **{f"pyscript/{python}/{name}": content for name, content in interpreter.items()},
        "pyscript/LICENSE.txt": notices.encode(),
        **_icons(),
    }


def _icons() -> dict[str, bytes]:
    """With the classic faces, to tell them from Pocket Deck's own on a home screen."""
    font = card_fonts() / "classic.woff2"
    recipe = digest(Path(icons.__file__), font)
    folder = cached("icons/" + recipe, lambda to: icons.write_icons(to, font))
    names = [f"icon-{size}.png" for size in (180, 192, 512)]
    return {"icons/" + name: (folder / name).read_bytes() for name in names}
