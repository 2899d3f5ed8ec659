"""Checkers from npm, at the versions in package.json's devDependencies."""

import json
import shutil
import subprocess

from pocketdeck.site.cache import cached
from pocketdeck.site.sources import WEB


def npm_tool(name):
    """The package's folder, installed with its dependencies into the cache."""
    version = json.loads((WEB / "package.json").read_bytes())["devDependencies"][name]

    def install(folder):
        print(f"Installing {name} {version}", flush=True)
        options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run([shutil.which("npm"), "install", f"{name}@{version}", *options], check=True)

    return cached(f"tools/{name}-{version}", install) / "node_modules" / name
