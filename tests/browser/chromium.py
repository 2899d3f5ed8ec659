"""Finds a Chromium for the tests and benchmarks, installing one if it must."""

import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from playwright.sync_api import sync_playwright

VARIABLE = "POCKETDECK_BROWSER"
NAMES = (
    "chromium-headless-shell",  # opens a page with a third less work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)
# Every new window would otherwise render hidden address-bar pages, which slows the tests and
# upsets the benchmarks. This replaces Playwright's list, so it repeats those that go online.
QUIET = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate"
)
# No other host can be looked up, even by its number. Peers find each other by .local names.
FENCE = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.local",
    "--no-proxy-server",  # a proxy would do the looking up
)


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def can_use_apt():
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")


def apt_install(*packages):
    print(f"Installing the system's {', '.join(packages)} with apt-get", flush=True)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=quiet, check=True)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, env=quiet, check=True, stdout=subprocess.DEVNULL)


def find_chromium(running=None):
    """Pass the Playwright that is running, if one is: a second cannot start inside it."""
    if named := os.environ.get(VARIABLE):
        return shutil.which(named) or sys.exit(f"{VARIABLE} names {named}, which is not a program.")
    if found := on_path():
        return found
    with nullcontext(running) if running else sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not Path(own).exists():
        print("No browser on PATH: installing Playwright's Chromium", flush=True)
        try:
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            subprocess.run(install, timeout=180)
        except subprocess.TimeoutExpired:
            print("That download did not finish", flush=True)
    if Path(own).exists():
        return own
    if can_use_apt():
        apt_install("chromium-headless-shell")
    return on_path() or sys.exit(
        f"The browser tests need Chromium or Chrome. Install one, or name it in {VARIABLE}."
    )


def launch(playwright):
    """It reaches no other host: the flags stop all but WebRTC's packets, and fence.js those."""
    browser = playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=[QUIET, *FENCE]
    )
    unfenced = browser.new_context

    def new_context(**options):
        context = unfenced(**options)
        context.add_init_script(path=Path(__file__).with_name("fence.js"))
        return context

    browser.new_context = new_context
    browser.new_page = lambda **options: new_context(**options).new_page()
    return browser
