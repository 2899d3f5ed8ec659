"""The independent blackjack reference data, which is kept outside this repository."""

import csv
import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("POCKETDECK_SHARED") or Path(__file__).resolve().parents[2] / "shared")
FOLDER = SHARED / "blackjack"
needs_reference = pytest.mark.skipif(not FOLDER.is_dir(), reason=f"no reference data in {FOLDER}")


def reference(name):
    """The rows of one file, or none without the folder."""
    if not FOLDER.is_dir():
        return []
    with open(FOLDER / f"{name}.csv", newline="") as file:
        return list(csv.DictReader(file))


def resolved(code, rules, kind, total):
    """A published chart's code, with what depends on the rules settled."""
    if code == "Rpn":
        code = "P" if rules.das else "Rp"
    if code in ("Ph", "Pd", "Ps"):
        code = "P" if rules.das else {"Ph": "H", "Pd": "Dh", "Ps": "S"}[code]
    hard = {"hard": total, "soft": 0, "pair": 2 * total}[kind]
    may_double = not rules.double_min or rules.double_min <= hard <= 11
    if (code[0] == "R" and not rules.surrender) or (code[0] == "D" and not may_double):
        return code[1].upper()
    return code
