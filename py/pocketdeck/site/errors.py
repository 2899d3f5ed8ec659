"""The one error that setting up, building and serving raise."""

import errno
from pathlib import Path

NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


class SiteError(Exception):
    """The message names the cause and says what to do."""


def cannot_write(path: Path, error: OSError) -> SiteError:
    advice = "Make room, or lift the limit," if error.errno in NO_ROOM else "Put that right,"
    return SiteError(f"Could not write to {path}: {error.strerror}. {advice} and run this again.")
