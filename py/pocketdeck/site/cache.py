"""Build steps whose results are kept between builds."""

import hashlib
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pocketdeck.site.sources import cache_dir


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes | str | Path) -> str:
    """A short fingerprint of texts, files and whole folders."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            for file in sorted(part.rglob("*")) if part.is_dir() else [part]:
                if file.is_file() and "__pycache__" not in file.parts:
                    total.update(file.name.encode() + b"\0" + file.read_bytes())
        else:
            total.update(part.encode() if isinstance(part, str) else part)
        total.update(b"\0")
    return total.hexdigest()[:10]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's folder of that name, filled by `make` the first time.

    It appears whole or not at all, so an interrupted step is simply run again.
    """
    folder = cache_dir() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=folder.parent))
        try:
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another build got there first
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder
