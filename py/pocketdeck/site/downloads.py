"""Fetches pinned packages from npm and PyPI, once, into the cache."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from pocketdeck.site.cache import cached, digest, say
from pocketdeck.site.errors import NO_ROOM, SiteError
from pocketdeck.site.sources import WEB

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
PYODIDE = "pyodide"
MICROPIP_VERSION = "0.11.1"
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]


def pinned_version(name: str) -> str:
    version: str = json.loads((WEB / "package.json").read_bytes())["dependencies"][name]
    return version


def node_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SiteError(
            f"{name} was not found, and it is needed to build the site. "
            "Install Node.js 20 or later from https://nodejs.org, then run this again."
        )
    return path


def npm_package(name: str, for_tests: bool = False) -> Path:
    """The package's folder, as package-lock.json pins it. No package's scripts are run."""
    manifests = [WEB / "package.json", WEB / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copyfile(manifest, folder / manifest.name)
        command = [node_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        command += ["--fetch-retries=1", "--loglevel=error"]
        command += ["--include=optional"]  # esbuild's program for this platform
        command += ["--include=dev" if for_tests else "--omit=dev"]
        what = "the tests' tools" if for_tests else "the runtimes, the fonts and esbuild"
        download(f"{what} from npm", command, folder)

    kind = "tools" if for_tests else "npm"
    return cached(f"{kind}/{digest(*manifests)}", install) / "node_modules" / name


def micropip_wheel() -> Path:
    """Pyodide's npm package lacks micropip."""
    spec = f"micropip=={MICROPIP_VERSION}"
    command = [*PIP, "download", spec, "--no-deps", "--only-binary=:all:", "--python-version=3.14"]
    folder = cached(f"pypi/micropip-{MICROPIP_VERSION}", lambda to: download(spec, command, to))
    return next(folder.glob("*.whl"))


def download(what: str, command: list[str], folder: Path) -> None:
    say(f"Downloading {what}")
    advice = (
        "\nCheck your connection and proxy settings, then run this again. "
        "Finished downloads are kept."
    )
    run_tool(command, folder, f"Could not download {what}", advice)


def run_tool(command: list[str], folder: Path, complaint: str, advice: str = "") -> None:
    """A failure quotes the tool, or gives its exit status if it said nothing."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    check_writes(done.returncode, done.stderr + done.stdout)
    if done.returncode:
        said = [line for line in (done.stderr.strip() or done.stdout).splitlines() if line.strip()]
        if len(said) > 12:  # npm starts with the cause, and pip ends with it
            said[8:-3] = ["…"]
        cause = said or [f"It said nothing, and stopped with status {done.returncode}."]
        raise SiteError(f"{complaint}:\n  " + "\n  ".join(cause) + advice)


def check_writes(status: int, said: str) -> None:
    """Even after a success, since npm only warns of a file that it could not unpack."""
    was_stopped = sys.platform != "win32" and status == -signal.SIGXFSZ
    for code in NO_ROOM:
        names = errno.errorcode[code].lower(), os.strerror(code).lower()
        if any(name in said.lower() for name in names) or (was_stopped and code == errno.EFBIG):
            raise OSError(code, os.strerror(code))
