import os
import subprocess
import sys
from pathlib import Path

import pytest

from pocketdeck.blackjack.rules.presets import PRESETS

ROOT = Path(__file__).parents[3]
QUICK = "Downtown"  # each preset takes about five seconds


@pytest.mark.slow
@pytest.mark.parametrize(
    "preset",
    [name if name == QUICK else pytest.param(name, marks=pytest.mark.long) for name, _ in PRESETS],
)
def test_hint_warning_review_trainer_drills_and_test_agree_on_every_cell(preset):
    command = [sys.executable, "-m", "tests.blackjack.judge.pages", preset]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert not run.returncode, run.stderr
    by_the_chart, by_the_count = map(int, run.stdout.split())
    assert by_the_chart > 1200 and by_the_count > 150
