"""The files of css/ and js/, as esbuild shrinks them."""

import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

from pocketdeck.site.cache import cached, digest
from pocketdeck.site.downloads import node_program, npm_package, run_tool
from pocketdeck.site.sources import WEB

_OPTIONS = [
    "--minify",
    "--charset=utf8",
    # The oldest browsers that can play. Still older ones must parse boot.js, to be told so.
    "--target=chrome112,firefox121,safari16.4,es2019",
    "--supported:dynamic-import=true",
    "--log-level=warning",
]


def stylesheet(name: str, assets: dict[str, str]) -> str:
    """With its fonts' real addresses."""
    css = (_minified() / "css" / f"{name}.css").read_text("utf-8").strip()
    return re.sub(r"url\((fonts/[^)]+)\)", lambda found: f"url({assets[found[1]]})", css)


def script(name: str) -> str:
    return (_minified() / "js" / name).read_text("utf-8").strip()


def flattened(css: str) -> str:
    """Nested CSS as plain rules."""

    def make(folder: Path) -> None:
        (folder / "nested.css").write_text(css, "utf-8")
        _esbuild(["nested.css", "--outfile=flat.css", "--supported:nesting=false"], folder)

    return (cached("flat/" + digest(css, *_OPTIONS), make) / "flat.css").read_text("utf-8")


def js_modules() -> dict[str, bytes]:
    """Each of js/modules/, in one file with what it imports from npm."""
    sources = sorted(WEB.glob("js/modules/*.js"))

    def make(folder: Path) -> None:
        # Beside node_modules, where esbuild looks for packages.
        with tempfile.TemporaryDirectory(dir=npm_package("esbuild").parents[1]) as beside:
            for path in sources:
                shutil.copy(path, beside)
            names = [path.name for path in sources]
            _esbuild([*names, "--bundle", "--format=esm", f"--outdir={folder}"], Path(beside))

    folder = cached("modules/" + digest(*sources, *_OPTIONS, WEB / "package-lock.json"), make)
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _esbuild(arguments: list[str], folder: Path) -> None:
    command = [node_program("node"), str(npm_package("esbuild") / "bin" / "esbuild")]
    run_tool(command + arguments + _OPTIONS, folder, "esbuild cannot read the styles or scripts")


@cache
def _minified() -> Path:
    sources = sorted([*WEB.glob("css/**/*.css"), *WEB.glob("js/*.js")])

    def make(folder: Path) -> None:
        names = [str(path.relative_to(WEB)) for path in sources]
        _esbuild([*names, "--format=iife", f"--outdir={folder}"], WEB)

    return cached("minified/" + digest(*sources, *_OPTIONS, WEB / "package.json"), make)
