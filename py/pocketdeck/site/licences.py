"""The licences of everything that the site serves."""

import json
import re
import zipfile
from pathlib import Path

from pocketdeck.site.downloads import (
    MICROPIP_VERSION,
    MICROPYTHON,
    PYODIDE,
    PYSCRIPT,
    micropip_wheel,
    npm_package,
    pinned_version,
)
from pocketdeck.site.fonts import NOTO, SLAB
from pocketdeck.site.sources import WEB

NOTICES = Path(__file__).with_name("notices")  # for what its own package does not credit


def licences() -> list[tuple[str, str]]:
    return [
        ("Pocket Deck", (WEB / "LICENSE").read_text("utf-8")),
        *runtime_licences("micropython", "pyodide"),
        (f"qr {pinned_version('qr')} (draws and reads QR codes)", shipped("qr")),
        (f"Trystero {pinned_version('trystero')} (finds friends online)", shipped("trystero")),
        ("Inside Trystero: noble-secp256k1", shipped("@noble/secp256k1")),
        ("Noto Sans Symbols 2 (dice, chess, mahjong and dominoes; subset)", shipped(NOTO)),
        ("Roboto Slab (lettering, and the cards' indexes; subset and resized)", shipped(SLAB)),
    ]


def runtime_licences(*pythons: str) -> list[tuple[str, str]]:
    """Those of PyScript, and of these interpreters."""
    return [
        (f"PyScript {pinned_version(PYSCRIPT)}", shipped(PYSCRIPT)),
        ("Inside PyScript", "\n\n".join(f"{one}\n\n{shipped(one)}" for one in inside_pyscript())),
        *(_micropython() if "micropython" in pythons else []),
        *(_pyodide() if "pyodide" in pythons else []),
        (
            "Inside MicroPython and Pyodide",
            (NOTICES / "inside-interpreters.txt").read_text("utf-8"),
        ),
    ]


def _micropython() -> list[tuple[str, str]]:
    """Its package has no licence file."""
    ours = (WEB / "LICENSE").read_text("utf-8")
    holders = "MIT License\n\nCopyright (c) Damien P. George and the MicroPython contributors\n\n"
    terms = ours[ours.index("Permission is hereby granted") :]
    return [(f"MicroPython {pinned_version(MICROPYTHON)}", holders + terms)]


def _pyodide() -> list[tuple[str, str]]:
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        texts = {name: wheel.read(name).decode() for name in wheel.namelist() if "/LICENSE" in name}
    mozilla = next(text for name, text in texts.items() if ".dist-info/" in name)
    return [
        (
            f"Pyodide {pinned_version(PYODIDE)}",
            "Source: https://github.com/pyodide/pyodide\n\n" + mozilla,
        ),
        ("Python (standard library trimmed)", (NOTICES / "python.txt").read_text("utf-8")),
        (
            f"micropip {MICROPIP_VERSION}",
            "Source: https://github.com/pyodide/micropip\n\n" + "\n\n".join(texts.values()),
        ),
    ]


def inside_pyscript() -> list[str]:
    """The packages that are bundled into its core, as its source map names them."""
    (source_map,) = (npm_package(PYSCRIPT) / "dist").glob("core-*.js.map")
    paths = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", paths)))


def shipped(package: str) -> str:
    """Its licence file, or else what its package.json says."""
    folder = npm_package(package)
    for path in sorted(folder.glob("LICENSE*")):
        return path.read_text("utf-8")
    about = json.loads((folder / "package.json").read_bytes())
    return f"By {about.get('author') or 'its authors'}. License: {about['license']}"
