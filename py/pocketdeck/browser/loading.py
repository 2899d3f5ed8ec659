"""Code and data that are fetched when they are first wanted."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import pyscript

import bundles
from pocketdeck.browser.calls import boot, settled
from pocketdeck.browser.tasks import sleep

if TYPE_CHECKING:
    from typing import Any


async def load(name: str, styled: bool = True) -> Any:
    """Import a module that the screen did not start with.

    Write its whole name as a literal: that is how the build knows to bundle it.
    """
    if not boot.holds(name):
        await settled(boot, "load", name)
    if styled:
        boot.applyStyles(name)
    if name not in sys.modules:
        bundles.unpack()
        __import__(name)
        await sleep(0)  # importing and drawing in one go would hold up taps
    return sys.modules[name]


async def js_module(name: str) -> Any:
    """js/modules/NAME.js, which the build has bundled with what it imports from npm."""
    file = f"modules/{name}.js"
    await settled(boot, "warm", file)  # a failed import could never be tried again
    return (await pyscript.js_import(asset(file)))[0]


def asset(name: str) -> str:
    """The address of "FOLDER/FILE", for a folder that the build added with `add_folder`."""
    return str(boot.asset(name))


async def fetch_text(name: str) -> str:
    return str(await settled(boot, "text", name))


def bundled(name: str) -> str:
    """A file that a module lists in its DATA, so that it arrives with the code."""
    with open(f"{bundles.FOLDER}/{name}") as file:
        return file.read()
