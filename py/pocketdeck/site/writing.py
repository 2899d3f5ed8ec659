"""Writes into a folder of the user's, so that a failed write leaves no half of a file."""

import os
from pathlib import Path

from pocketdeck.site.errors import cannot_write

_DRAFT = ".pocketdeck-draft-"


def is_there(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def write_whole(folder: Path, files: dict[str, bytes]) -> None:
    """All are written under other names, and only then take their own, in the order given."""
    drafts: dict[Path, Path] = {}
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(_DRAFT + "*"):  # by a run that was killed
            left.unlink(missing_ok=True)
        for name, content in files.items():
            path = folder / name
            if not holds(path, content):
                drafts[path] = folder / f"{_DRAFT}{os.getpid()}-{len(drafts)}"
                drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        for draft in filter(is_there, drafts.values()):
            draft.unlink()
