"""The parts of PyScript, MicroPython and Pyodide that the site serves."""

import re

from pocketdeck.site.downloads import MICROPYTHON, PYODIDE, PYSCRIPT, micropip_wheel, npm_package


def pyscript_files() -> dict[str, bytes]:
    """The core, and the one plugin that it fetches even when told not to use it."""
    dist = npm_package(PYSCRIPT) / "dist"
    paths = [*dist.glob("core-*.js"), *dist.glob("error-*.js"), dist / "core.js"]
    return {path.name: _without_source_map(path.read_bytes()) for path in paths}


def micropython_files() -> dict[str, bytes]:
    folder = npm_package(MICROPYTHON)
    return {name: (folder / name).read_bytes() for name in ("micropython.mjs", "micropython.wasm")}


def pyodide_files() -> dict[str, bytes]:
    folder = npm_package(PYODIDE)
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (folder / name).read_bytes() for name in (*names, "pyodide-lock.json")}
    files["pyodide.mjs"] = _without_source_map(files["pyodide.mjs"])
    wheel = micropip_wheel()
    files[wheel.name] = wheel.read_bytes()
    return files


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", script)
