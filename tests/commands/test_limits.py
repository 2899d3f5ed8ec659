import subprocess
import sys

import pytest

from pocketdeck.cli import main
from pocketdeck.kernels.calling import STOPPED, Stopped
from pocketdeck.odds import engine
from pocketdeck.site.sources import PACKAGE

ON_MANY_CORES = """
import os, resource, sys
os.cpu_count = lambda: 64
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]) * 1024,) * 2)
from pocketdeck.cli import main
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize(
    ("kilobytes", "line"),
    [
        (4_000_000, "odds 5 6 --up 6"),
        (4_000_000, "solve freecell --deal 1"),
        pytest.param(1_000_000, "indexes --decks 1", marks=pytest.mark.long),
        (1_000_000, "simulate --rounds 9 --seed 1 --decks 1"),
    ],
)
def test_kernels_give_the_same_under_a_memory_limit(capsys, kilobytes, line):
    arguments = [*line.split(), "--json"]
    assert main(arguments) == 0
    command = [sys.executable, "-c", ON_MANY_CORES, str(kilobytes), *arguments]
    done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (capsys.readouterr().out, "")


@pytest.mark.parametrize("error", [MemoryError(), Stopped(STOPPED)])
def test_too_little_memory_gets_one_line(monkeypatch, capsys, error):
    def answer(question):
        raise error

    monkeypatch.setattr(engine, "answer", answer)
    assert main(["odds", "5", "6", "--up", "6"]) == 1
    [said] = capsys.readouterr().err.splitlines()
    assert "memory" in said
