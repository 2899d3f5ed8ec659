"""run.py's set-up, with a stand-in for pip that says what the real one says."""

import platform
import subprocess
from pathlib import Path

import pytest

import run

NO_VERSION = "ERROR: Could not find a version that satisfies the requirement {} (from versions: {})"
OFFLINE = "WARNING: Retrying\n" + NO_VERSION.format("fonttools<5,>=4.55", "none")
FULL = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"


class Tools:
    def __init__(self):
        self.says = {"venv": "", "pip": ""}
        self.ran = []

    def __call__(self, command, **options):
        tool = command[2]
        self.ran.append(tool)
        if isinstance(self.says[tool], BaseException):
            raise self.says[tool]
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        return subprocess.CompletedProcess(command, bool(self.says[tool]), self.says[tool])


@pytest.fixture
def tools(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "bin" / "python")
    monkeypatch.setattr(platform, "mac_ver", lambda: ("12.7", "", ""))
    monkeypatch.setattr(subprocess, "run", Tools())
    return subprocess.run


@pytest.mark.parametrize(
    ("tool", "said", "advice"),
    [
        ("pip", NO_VERSION.format("ziglang==0.17.1", "0.0.0, 0.16.0"), "macOS 12.7 on.*pip wheel"),
        ("pip", NO_VERSION.format("ziglang==0.17.1", "0.0.0"), "no build.*pip wheel"),
        ("pip", NO_VERSION.format("playwright==1.66.1", "1.9"), "playwright==1.66.1 has no build"),
        ("pip", OFFLINE, "Check your connection"),
        ("pip", FULL, "Make room"),
        ("venv", "Error: [Errno 27] File too large", "Make room"),
        ("venv", "ensurepip is not available", "install python3-venv"),
    ],
)
def test_a_failure_is_given_its_own_cause(tools, tool, said, advice):
    tools.says[tool] = said
    with pytest.raises(SystemExit, match="(?s)" + advice) as stop:
        run.set_up(False)
    assert said in str(stop.value)
    assert ("connection" in str(stop.value)) == (said == OFFLINE)


@pytest.mark.parametrize(
    ("said", "then"), [(OFFLINE, []), (FULL, ["venv", "pip"]), (SystemExit(), ["venv", "pip"])]
)
def test_only_a_half_written_environment_is_made_again(tools, said, then):
    run.set_up(False)
    tools.says["pip"] = said
    with pytest.raises(SystemExit):
        run.set_up(True)
    tools.says["pip"], tools.ran = "", []
    run.set_up(False)
    assert tools.ran == then


def test_a_record_that_was_cut_short_is_not_believed(tools, monkeypatch):
    def cut_short(path, text, encoding):
        path.write_bytes(text[:9].encode())
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(Path, "write_text", cut_short)
        run.set_up(False)
    assert not (run.VENV / "installed.txt").exists()
