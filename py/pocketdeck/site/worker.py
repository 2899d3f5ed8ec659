"""The files of the odds worker, kept small for the sake of mobile data."""

import base64
import gzip
import hashlib

from pocketdeck import __version__
from pocketdeck.site import modules
from pocketdeck.site.sources import PACKAGE, WEB
from pocketdeck.site.stdlib import zipped

JOBS = "pocketdeck.odds.jobs"


def worker_files() -> dict[str, bytes]:
    return {
        "worker.py": (WEB / "py" / "worker.py").read_bytes(),
        f"pocketdeck-{__version__}-py3-none-any.whl": _wheel(),
    }


def download_sizes(folders: dict[str, dict[str, bytes]]) -> list[tuple[str, int]]:
    """Each file's name for `browser.asset` and about its size on the wire, smallest first."""
    sizes = [
        (f"{folder}/{name}", len(gzip.compress(content, 6)))
        for folder, files in folders.items()
        for name, content in files.items()
    ]
    return sorted(sizes, key=lambda file: file[1])


def _wheel() -> bytes:
    """The modules that the jobs import. They need none of the package's dependencies."""
    paths = sorted(modules.read(name).path for name in modules.closure(JOBS))
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    info = f"pocketdeck-{__version__}.dist-info"
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: pocketdeck\nVersion: {__version__}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files |= {f"{info}/{name}": text.encode() for name, text in about.items()}
    record = [f"{name},sha256={_hash(file)},{len(file)}\n" for name, file in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return zipped(files)


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
