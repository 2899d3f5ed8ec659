"""The licences of everything that the site serves but did not write."""

import zipfile

from pocketdeck.site.downloads import (
    MICROPIP_VERSION,
    MICROPYTHON,
    PYODIDE,
    PYSCRIPT,
    micropip_wheel,
    npm_package,
    pinned_version,
)
from pocketdeck.site.fonts import DEJAVU, NOTO, SLAB


def licences() -> list[tuple[str, str]]:
    def shipped(package: str) -> str:
        return (npm_package(package) / "LICENSE").read_text("utf-8")

    with zipfile.ZipFile(micropip_wheel()) as wheel:
        texts = {name: wheel.read(name).decode() for name in wheel.namelist() if "/LICENSE" in name}
    mozilla = next(text for name, text in texts.items() if ".dist-info/" in name)
    # MicroPython's package has no licence file, so take the MIT terms from one that has.
    mit = next((npm_package(PYSCRIPT) / "src").rglob("codemirror.license.txt")).read_text("utf-8")
    mit = mit[mit.index("Permission is hereby granted") :]
    return [
        (f"PyScript {pinned_version(PYSCRIPT)}", shipped(PYSCRIPT)),
        (
            f"MicroPython {pinned_version(MICROPYTHON)}",
            "The MIT License\n\nCopyright (c) Damien P. George and the MicroPython contributors\n\n"
            + mit,
        ),
        (
            f"Pyodide {pinned_version(PYODIDE)}",
            "Source: https://github.com/pyodide/pyodide\n\nPyodide contains CPython and parts of "
            "its standard library, copyright (c) 2001 Python Software Foundation, all rights "
            "reserved, under the PSF License: https://docs.python.org/3/license.html\n\n" + mozilla,
        ),
        (
            f"micropip {MICROPIP_VERSION}",
            "Source: https://github.com/pyodide/micropip\n\n" + "\n\n".join(texts.values()),
        ),
        ("Noto Sans Symbols 2 (classic cards and other sets; subset and resized)", shipped(NOTO)),
        ("DejaVu Sans (large-index cards; subset, resized and reframed)", shipped(DEJAVU)),
        ("Roboto Slab (lettering; subset)", shipped(SLAB)),
    ]
