"""Fetches pinned packages from npm and PyPI, once, into the cache."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from pocketdeck.site.cache import cached, say
from pocketdeck.site.errors import SiteError
from pocketdeck.site.sources import WEB

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
PYODIDE = "pyodide"
MICROPIP_VERSION = "0.11.1"


def pinned_version(name: str) -> str:
    version: str = json.loads((WEB / "package.json").read_bytes())["dependencies"][name]
    return version


def npm_package(name: str) -> Path:
    """The unpacked package, at its version in package.json. None of its scripts is run."""
    spec = f"{name}@{pinned_version(name)}"

    def fetch(folder: Path) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise SiteError(
                "npm was not found, and it is needed to fetch PyScript and the fonts. "
                "Install Node.js 20 or later from https://nodejs.org, then run this again."
            )
        _download(spec, [npm, "pack", spec, "--ignore-scripts", "--fetch-retries=1"], folder)
        archive = next(folder.glob("*.tgz"))
        _unpack(archive, folder)
        archive.unlink()

    return cached("npm/" + spec.lstrip("@").replace("/", "-"), fetch)


def micropip_wheel() -> Path:
    """Pyodide's npm package lacks micropip."""
    spec = f"micropip=={MICROPIP_VERSION}"
    command = [sys.executable, "-m", "pip", "download", spec, "--no-deps"]
    command += ["--only-binary=:all:", "--python-version=3.14"]
    folder = cached(f"pypi/micropip-{MICROPIP_VERSION}", lambda to: _download(spec, command, to))
    return next(folder.glob("*.whl"))


def _download(spec: str, command: list[str], folder: Path) -> None:
    say(f"Downloading {spec}")
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        detail = "\n".join("  " + line for line in done.stderr.strip().splitlines()[:4])
        raise SiteError(
            f"Could not download {spec}:\n{detail}\n"
            "Check your connection and proxy settings, then run this again. "
            "Finished downloads are kept."
        )


def _unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as tar:
        for member in tar:
            target = folder.joinpath(*member.name.split("/")[1:]).resolve()
            content = tar.extractfile(member) if member.isfile() else None
            if content and target.is_relative_to(folder.resolve()):
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content.read())
