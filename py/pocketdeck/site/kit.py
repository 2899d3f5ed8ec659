"""The kit's files, for the site's kit/ and for a new project. Their names never change."""

import gzip
import io
import re
import tarfile

from pocketdeck.site import bundles, minify, modules
from pocketdeck.site.fonts import SLAB, card_fonts
from pocketdeck.site.licences import shipped
from pocketdeck.site.sources import WEB
from pocketdeck.site.wheel import built_wheel

STYLES = ("kit", "cards", "pieces")
ARCHIVE = "pocketdeck.tar.gz"
WHEEL = "pocketdeck_kit-1-py3-none-any.whl"
_SITE_ONLY = "pocketdeck.browser"  # its __init__.py gathers what needs js/boot.js
_GLOBAL = re.compile(r"^@(?:font-face|keyframes)\b.*?^}\n", re.M | re.S)


def kit_files() -> dict[str, bytes]:
    sources = _sources()
    ours = (WEB / "LICENSE").read_text("utf-8")
    licence = f"{ours}\n\nThe cards' indexes are cut from Roboto Slab:\n\n{shipped(SLAB)}"
    return {
        "pocketdeck.css": _stylesheet().encode(),
        "errors.js": minify.script("errors.js").encode(),
        **{path.name: path.read_bytes() for path in sorted(card_fonts().iterdir())},
        ARCHIVE: _archive(sources),
        WHEEL: built_wheel("pocketdeck-kit", "1", sources).read_bytes(),
        "LICENSE.txt": licence.encode(),
    }


def _sources() -> dict[str, bytes]:
    names, pending = {_SITE_ONLY}, ["pocketdeck.kit", "pocketdeck.cards"]
    while pending:
        if (name := pending.pop()) not in names:
            names.add(name)
            pending += modules.read(name).imports
    return bundles.sources(names, {}) | {
        "pocketdeck/browser/__init__.py": b"",
        "pocketdeck/py.typed": b"",
        "pocketdeck/LICENSE": (WEB / "LICENSE").read_bytes(),
    }


def _stylesheet() -> str:
    """Our own, nested in .pocketdeck, which also carries the settings that our <html> does."""
    css = "".join((WEB / "css" / f"{name}.css").read_text("utf-8") for name in STYLES)
    nested = re.sub(r"^(?=\[data-(faces|four-colour|stage))", "&", _GLOBAL.sub("", css), flags=re.M)
    fonts = "".join(_GLOBAL.findall(css)).replace("url(fonts/", "url(")
    return minify.flattened(f"{fonts}.pocketdeck {{\n{nested}}}\n")


def _archive(files: dict[str, bytes]) -> bytes:
    """Sorted, since PyScript makes only one level of folder at a time."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return gzip.compress(out.getvalue(), mtime=0)
