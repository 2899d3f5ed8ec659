"""Where the site's sources and the download cache are."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the checkout's web sources inside the package.
_PACKAGED = PACKAGE / "site" / "web"
WEB = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parent.parent


def cache_dir() -> Path:
    if chosen := os.environ.get("POCKETDECK_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        home = Path(os.environ.get("LOCALAPPDATA") or Path.home())
    elif sys.platform == "darwin":
        home = Path.home() / "Library" / "Caches"
    else:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return home / "pocketdeck"
