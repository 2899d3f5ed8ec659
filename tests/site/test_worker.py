import io
import subprocess
import sys
import zipfile

from pocketdeck.site.runtimes import pyodide_files
from pocketdeck.site.stdlib import without_docstrings
from pocketdeck.site.worker import download_sizes, worker_files


def test_the_download_is_under_five_megabytes():
    sizes = download_sizes({"pyodide": pyodide_files(), "worker": worker_files()})
    assert 4e6 < sum(size for _, size in sizes) < 5e6


def test_the_wheel_works_with_nothing_else_installed(tmp_path):
    wheel = next(file for name, file in worker_files().items() if name.endswith(".whl"))
    zipfile.ZipFile(io.BytesIO(wheel)).extractall(tmp_path)
    code = "import pocketdeck.odds.jobs as jobs; print(jobs.__file__)"
    printed = subprocess.check_output([sys.executable, "-ESc", code], cwd=tmp_path, text=True)
    assert printed.startswith(str(tmp_path))


def test_docstrings_go_and_lines_keep_their_numbers():
    source = 'class A:\n    """One\n    twö."""  # note\ndef f(): "Doc"; return "text"\n'
    assert without_docstrings(source.encode()) == (
        b'class A:\n    ""  # note\n\ndef f(): ""; return "text"\n'
    )
