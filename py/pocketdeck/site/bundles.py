"""Packs the page's code and styles into one small file for each screen."""

import gzip
import json
import re
import subprocess
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from importlib.metadata import version
from pathlib import Path

import mpy_cross

from pocketdeck.site import modules
from pocketdeck.site.cache import cached, digest
from pocketdeck.site.errors import SiteError
from pocketdeck.site.sources import PACKAGE, WEB
from pocketdeck.site.standins import STANDINS


def stylesheet(name: str, assets: dict[str, str]) -> str:
    """A file in css/, without comments or spare space, and with its fonts' real addresses."""
    css = re.sub(r"/\*.*?\*/", "", (WEB / "css" / f"{name}.css").read_text("utf-8"), flags=re.S)
    css = re.sub(r"\s*([{};])\s*", r"\1", re.sub(r"\s+", " ", css))
    return re.sub(r"url\((fonts/[^)]+)\)", lambda found: f"url({assets[found[1]]})", css)


def pack(
    names: Iterable[str], assets: dict[str, str], data: dict[str, bytes], compiled: bool
) -> bytes:
    """The format is described, and read, in js/boot.js."""
    files: dict[str, bytes] = {}
    for module in map(modules.read, sorted(names)):
        sources = {module.path.relative_to(PACKAGE.parent).as_posix(): module.path.read_bytes()}
        if compiled and module.name == modules.SHELL:
            sources |= {path: text.encode() for path, text in STANDINS.items()}
        for path, source in sources.items():
            files |= {path[:-2] + "mpy": _bytecode(path, source)} if compiled else {path: source}
        for style in module.styles:
            files[f"{style}.css"] = stylesheet(style, assets).encode()
        for pattern in module.data:
            files |= {path: data[path] for path in sorted(data) if fnmatchcase(path, pattern)}
    index = json.dumps([[path, len(file)] for path, file in files.items()], separators=(",", ":"))
    # Compressed here, because hosts compress only the types that they know.
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


@cache
def _bytecode(path: str, source: bytes) -> bytes:
    """Compiling here spares the phone from parsing, and drops comments and annotations."""

    def make(folder: Path) -> None:
        (folder / "module.py").write_bytes(source)
        name = path.removeprefix("pocketdeck/")
        compiler = mpy_cross.run(
            "-s", name, "module.py", cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise SiteError(f"MicroPython cannot compile {path}:\n{complaint}")

    folder = cached("bytecode/" + digest(path, source, version("mpy-cross")), make)
    return (folder / "module.mpy").read_bytes()
