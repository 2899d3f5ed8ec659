"""Whatever stops a write, the same command works afterwards."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from pocketdeck.cli import main
from pocketdeck.site import build, downloads, starter
from pocketdeck.site.cache import cached, discard
from pocketdeck.site.errors import SiteError
from pocketdeck.site.sources import PACKAGE

resource = pytest.importorskip("resource")
LIMIT = 2**26  # more than any log that the tests' own output goes to
OLD = {"index.html": b"old page", "code/a-1.js": b"old code"}
NEW = {"index.html": b"new page", "code/a-2.js": b"new code", "z/last.js": b"more"}


@contextmanager
def file_sizes_limited():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (LIMIT, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != build.RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def release(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKETDECK_CACHE", str(tmp_path / "cache"))

    def release(files):
        site = tmp_path / "site"
        shutil.rmtree(site, ignore_errors=True)
        for name, content in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(content)
        monkeypatch.setattr(build, "built_site", lambda *_: site)
        monkeypatch.setattr(starter, "_supplied_files", lambda _: dict(files))

    return release


@contextmanager
def killed_at_rename(monkeypatch, number):
    """Nothing is tidied away afterwards."""
    renames, replace = iter(range(number)), Path.replace

    def until_killed(path, target):
        if next(renames, None) is None:
            raise KeyboardInterrupt
        replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", until_killed)
        patch.setattr(Path, "unlink", lambda *_, **__: None)
        yield


def test_a_build_that_runs_out_of_room_leaves_the_old_site(tmp_path, release):
    out, large = tmp_path / "out", NEW | {"z/large.bin": bytes(LIMIT + 1)}
    release(OLD)
    build.write_site(out)
    release(large)
    with file_sizes_limited(), pytest.raises(SiteError, match="large.bin: File too large. Make"):
        build.write_site(out)
    assert contents(out) == OLD
    build.write_site(out)
    assert contents(out).keys() == large.keys()


@pytest.mark.parametrize("renames", range(5))
@pytest.mark.parametrize("then", [NEW, {"index.html": b"third page"}])
def test_a_killed_build_is_mended_by_any_later_one(tmp_path, monkeypatch, release, renames, then):
    out = tmp_path / "out"
    release(OLD)
    build.write_site(out)
    release(NEW)
    with killed_at_rename(monkeypatch, renames):
        build.write_site(out)
    assert OLD.items() <= contents(out).items() or NEW.items() <= contents(out).items()
    release(then)
    build.write_site(out)
    assert contents(out) == then


def test_a_link_of_the_users_is_not_replaced(tmp_path, release):
    release(NEW)
    (tmp_path / "index.html").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(SiteError, match="not written by this command"):
        build.write_site(tmp_path)


@pytest.mark.parametrize("renames", range(4))
def test_a_killed_new_project_can_be_finished_once(tmp_path, monkeypatch, release, renames):
    out = tmp_path / "out"
    release({"kit/a.js": b"kit"})
    with killed_at_rename(monkeypatch, renames):
        starter.write_project(out, "micropython")
    assert main(["new", str(out)]) == 0
    assert contents(out) == starter.project_files("micropython")
    with pytest.raises(ValueError, match="already there"):
        starter.write_project(out, "micropython")


def test_a_new_project_that_runs_out_of_room_leaves_no_file(tmp_path, release):
    out = tmp_path / "out"
    release({"kit/a.js": b"kit", "kit/large.bin": bytes(LIMIT + 1)})
    with file_sizes_limited(), pytest.raises(SiteError, match="File too large"):
        starter.write_project(out, "micropython")
    assert not contents(out)
    assert main(["new", str(out)]) == 0


@pytest.mark.parametrize(
    "tool",
    [
        f"open('file', 'wb', 0).write(bytes({LIMIT + 1}))",  # it notices nothing
        "print('npm warn tar TAR_ENTRY_ERROR ENOSPC')",
        "exit('OSError: [Errno 28] No space left on device')",
        "import signal as s; s.signal(s.SIGXFSZ, s.SIG_DFL); s.raise_signal(s.SIGXFSZ)",
    ],
)
def test_a_download_without_room_is_not_kept_nor_blamed_on_the_connection(tmp_path, release, tool):
    command = [sys.executable, "-c", tool]
    with file_sizes_limited(), pytest.raises(SiteError, match="Could not write to .*Make room"):
        cached("step", lambda folder: downloads.download("it", command, folder))
    assert not list((tmp_path / "cache").iterdir())


def test_an_old_build_is_never_half_removed(monkeypatch, release):
    folder = cached("step", lambda folder: (folder / "file").touch())
    monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: None)
    discard(folder)
    assert not folder.exists()


@pytest.mark.slow
def test_a_limit_leaves_no_broken_bytecode(tmp_path):
    command = [sys.executable, "-m", "pocketdeck", "odds", "8", "8", "--up", "6", "--json"]
    env = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
    options = {"cwd": PACKAGE.parent, "env": env, "check": True, "capture_output": True}
    subprocess.run([*command[:3], "--version"], **options)  # as Python's own modules would be
    for most in 100_000, resource.getrlimit(resource.RLIMIT_FSIZE)[0]:
        limits = most, most
        subprocess.run(
            command,
            preexec_fn=lambda limits=limits: resource.setrlimit(resource.RLIMIT_FSIZE, limits),
            **options,
        )
