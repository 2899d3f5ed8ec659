"""Compiles for MicroPython, which spares the phone from parsing and drops the comments."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from packaging.tags import platform_tags

from pocketdeck.site.cache import cached, digest, say
from pocketdeck.site.downloads import PIP, check_writes, download
from pocketdeck.site.errors import SiteError

VERSION = "1.29.0.post2"  # of mpy-cross; must match MicroPython's in package.json
# Where it has a wheel. No marker tells Alpine from other Linux, so it cannot be a dependency.
PLATFORMS = {
    "macosx_11_0_universal2", "manylinux1_i686", "manylinux1_x86_64", "manylinux2014_aarch64",
    "manylinux2014_armv7l", "win32", "win_amd64",
}  # fmt: skip

_OPTIONS = ("-O3", "-s")  # without line numbers, a tenth smaller: ?python=pyodide has them


@cache
def compiler() -> ModuleType | None:
    if PLATFORMS.isdisjoint(platform_tags()):
        say("mpy-cross has no build for this platform, so the site will be larger and slower")
        return None
    spec = f"mpy-cross=={VERSION}"
    command = [*PIP, "install", spec, "--no-deps", "--only-binary=:all:", "--target=."]
    folder = cached(f"pypi/mpy-cross-{VERSION}", lambda to: download(spec, command, to))
    sys.path.insert(0, str(folder))
    return import_module("mpy_cross")


def compiled(path: str, source: bytes) -> dict[str, bytes]:
    """The module's file by its path: bytecode, or the source where there is no compiler."""
    mpy_cross = compiler()
    if mpy_cross is None:
        return {path: source}

    def make(folder: Path) -> None:
        (folder / "module.py").write_bytes(source)
        name = path.removeprefix("pocketdeck/")
        process = mpy_cross.run(
            *_OPTIONS,
            name,
            "module.py",
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        complaint = process.communicate()[0].decode(errors="replace")
        check_writes(process.returncode, complaint)
        if process.returncode:
            raise SiteError(f"MicroPython cannot compile {path}:\n{complaint}")

    folder = cached("bytecode/" + digest(path, source, VERSION, *_OPTIONS), make)
    return {path[:-2] + "mpy": (folder / "module.mpy").read_bytes()}
