"""Lighthouse's mobile scores for the lobby and each game, beside the floor."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks._phone import BASE, SlowServer, write_floor
from pocketdeck.play.catalogue import PAGES
from pocketdeck.site.build import built_site
from tests.browser.chromium import QUIET, find_chromium
from tests.tools import npm_tool

CATEGORIES = ("performance", "accessibility", "best-practices", "seo")


def main() -> None:
    routes = sys.argv[1:] or ["lobby", *(page.route for page in PAGES if page.shelf != "more")]
    folder = tempfile.TemporaryDirectory()
    write_floor(Path(folder.name))
    server, floor = SlowServer(built_site(BASE)), SlowServer(Path(folder.name))
    server.slow = floor.slow = False  # Lighthouse works out a slow network's effect by itself
    flags = f"--headless --disable-background-networking --disable-component-update {QUIET}"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    command = ["node", str(npm_tool("lighthouse") / "cli" / "index.js"), "--quiet", "--output=json"]
    command += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = {**os.environ, "CHROME_PATH": find_chromium()}

    print(
        f"| Page | {' | '.join(CATEGORIES)} | Audits short of full marks |\n" + "| --- " * 6 + "|"
    )
    for route in ["floor", *routes]:
        url = {"floor": floor.url, "lobby": server.url}.get(route, server.url + "#/" + route)
        done = subprocess.run([*command, url], env=environment, stdout=subprocess.PIPE, check=True)
        report = json.loads(done.stdout)
        groups = [report["categories"][name] for name in CATEGORIES]
        scores = " | ".join(str(round(100 * (group["score"] or 0))) for group in groups)
        weighed = [
            audit["id"] for group in groups for audit in group["auditRefs"] if audit["weight"]
        ]
        short = [name for name in weighed if (report["audits"][name]["score"] or 0) < 0.95]
        print(f"| {route} | {scores} | {', '.join(short)} |", flush=True)


if __name__ == "__main__":
    main()
