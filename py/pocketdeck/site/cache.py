"""Build steps whose results are kept between builds."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from pocketdeck.site.errors import NO_ROOM, cannot_write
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
    try:
        if not folder.is_dir():
            _fill(folder, make)
    except OSError as error:
        if error.errno in NO_ROOM:
            raise cannot_write(cache_dir(), error) from None
        raise
    return folder


def discard(folder: Path) -> None:
    """It goes whole or not at all, since what is left of it would pass for a finished step."""
    with suppress(OSError), _draft(folder) as draft:
        folder.rename(Path(draft, folder.name))


def _fill(folder: Path, make: Callable[[Path], object]) -> None:
    with _draft(folder) as name:
        draft = Path(name)
        make(draft)
        _check_room(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # else another build got there first
                raise


def _draft(beside: Path) -> TemporaryDirectory[str]:
    beside.parent.mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(prefix=".draft-", dir=beside.parent, ignore_cleanup_errors=True)


def _check_room(draft: Path) -> None:
    """A tool may not notice that its write was cut short. If it was, a longer file fails too."""
    sizes = [path.lstat().st_size for path in draft.rglob("*")]
    with TemporaryFile(dir=draft) as probe:
        probe.seek(max(sizes, default=0))
        probe.write(bytes(8192))
