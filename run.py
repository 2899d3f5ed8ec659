#!/usr/bin/env python3
"""Sets up what is missing in .venv, then runs Pocket Deck from this checkout.

python3 run.py [--port N] [--host H]   build the site and serve it
python3 run.py test [PYTEST ARGS]      linter, type checker and tests
python3 run.py test --quick [...]      the same, without a browser or the slow tests
python3 run.py test-long               random play, faults, and a walk through every state
python3 run.py test-engines            the games in Firefox and WebKit
python3 run.py bench NAME              one of benchmarks/
python3 run.py COMMAND ...             any `pocketdeck` command, such as build or odds
"""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# One more than there are cores, since a browser test spends much of its time waiting.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
NOT_QUICK = ("tests/browser", "tests/site", "tests/kernels", "tests/odds/test_reference.py")
NO_ROOM = r"No space left on device|File too large|Dis[ck] quota exceeded|SIGXFSZ"
# pip lists the versions that would suit this machine. It has none if it could not ask.
NO_BUILD = r"satisfies the requirement (\S+) .*\(from versions: (?!none)"


def set_up(for_tests: bool) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = project["dependencies"] + extras["compile"] + extras["test"] * for_tests
    record = VENV / "installed.txt"
    usable = PYTHON.exists() and record.exists()
    if usable and set(wanted) <= set(record.read_text("utf-8").splitlines()):
        return
    if not usable:
        print("Making a Python environment in .venv", flush=True)
        if said := failure([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            advice = "On Debian or Ubuntu, install python3-venv and retry."
            sys.exit(f"{said}\nCould not make .venv. {lack_of_room(said) or advice}")
    print("Installing " + ", ".join(wanted), flush=True)
    if not usable:
        print("That is about 150 MB, most of it the compiler. It happens once.", flush=True)
    install = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted]
    install.append("--no-compile")  # little of the compiler is ever imported
    # Without its record .venv is made afresh, as it must be if pip stops in the middle of a file.
    draft = record.with_suffix(".draft")
    if usable:
        record.replace(draft)
    if said := failure(install):
        if usable and not lack_of_room(said):
            draft.replace(record)
        sys.exit(f"{said}\nCould not install those. {lack_of_room(said) or pip_advice(said)}")
    draft.write_text("\n".join(wanted), "utf-8")
    draft.replace(record)


def failure(command: list[str]) -> str:
    """What the command said, if it failed."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    said = done.stdout.strip() or f"It said nothing, and stopped with status {done.returncode}."
    return said if done.returncode else ""


def lack_of_room(said: str) -> str:
    found = re.search(NO_ROOM, said)
    return f"A write failed ({found[0]}). Make room, or lift the limit, and retry." if found else ""


def pip_advice(said: str) -> str:
    found = re.search(NO_BUILD, said)
    if not found:
        return "Check your connection and proxy settings, and retry."
    system = f"macOS {platform.mac_ver()[0]}" if platform.mac_ver()[0] else platform.system()
    machine = f"{system} on {platform.machine()}, with Python {platform.python_version()}"
    cause = f"{found[1]} has no build for this machine ({machine})."
    if not found[1].startswith("ziglang"):
        return f"{cause} Try another version of Python, or another machine."
    return (
        f"{cause}\nZig runs on Linux, Windows, and macOS 13 or later. A wheel needs no Zig: on "
        "such a machine, run\n  python3 -m pip wheel --no-deps .\nin this folder. Here, install "
        "the file that it makes with pip, and run `pocketdeck serve`."
    )


def run(*module_and_arguments: str, here: bool = False) -> None:
    """Run a module in .venv, and stop if it fails."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    command = [str(PYTHON), "-m", *module_and_arguments]
    if here and os.name != "nt":
        os.execve(PYTHON, command, environment)  # so that stopping this process stops the server
    status = subprocess.run(command, cwd=None if here else ROOT, env=environment).returncode
    if status:
        sys.exit(status)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Pocket Deck needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    command, rest = arguments[0], arguments[1:]
    benchmarks = sorted(path.stem for path in (ROOT / "benchmarks").glob("[a-z]*.py"))
    if command == "bench" and (not rest or rest[0] not in benchmarks):
        print("Name a benchmark: " + ", ".join(benchmarks), file=sys.stderr)
        sys.exit(2)
    set_up(for_tests=command in ("test", "test-long", "test-engines", "bench"))
    if command == "test":
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("mypy")
        if "--quick" in rest:
            rest.remove("--quick")
            chosen = ["-m", "not long and not slow", *("--ignore=" + path for path in NOT_QUICK)]
            run("tests.prepare", "--quick")
        else:
            chosen = ["-m", "not long"]
            run("tests.prepare")
        run("pytest", f"--numprocesses={WORKERS}", "--dist=worksteal", *chosen, *rest)
    elif command == "test-long":
        run("tests.prepare")
        # One more again, to sit out the five minutes of test_outages.py.
        run("pytest", f"--numprocesses={WORKERS + 1}", "--dist=worksteal", "-m", "long", *rest)
    elif command == "test-engines":
        run("pytest", "tests/engines", *rest)
    elif command == "bench":
        run("benchmarks." + rest[0], *rest[1:])
    else:
        run("pocketdeck", *arguments, here=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"Could not set up .venv: {error}. Put that right, and retry.")
    except KeyboardInterrupt:
        sys.exit(130)
