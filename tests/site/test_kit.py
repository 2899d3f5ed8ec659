import io
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest

from pocketdeck.cli import main
from pocketdeck.site.kit import ARCHIVE, WHEEL, kit_files
from pocketdeck.site.sources import PACKAGE


def test_the_archive_and_the_wheel_hold_the_games_own_code_and_need_nothing_else(tmp_path):
    files = kit_files()
    wheel = zipfile.ZipFile(io.BytesIO(files[WHEEL]))
    assert b"Requires-Dist" not in wheel.read("pocketdeck_kit-1.dist-info/METADATA")
    with tarfile.open(fileobj=io.BytesIO(files[ARCHIVE])) as archive:
        packed = {entry.name: archive.extractfile(entry).read() for entry in archive}
    assert packed == {name: wheel.read(name) for name in wheel.namelist() if "-info/" not in name}
    for name in ("cards/shoe.py", "ui/pieces.py", "ui/drag.py"):
        assert packed["pocketdeck/" + name] == (PACKAGE / name).read_bytes()
    rooms = r"pocketdeck/(cards/.*|ui/.*|browser/(__init__|page|clock|tasks).py|[^/]*)"
    assert all(re.fullmatch(rooms, name) for name in packed)
    wheel.extractall(tmp_path)
    code = "from pocketdeck.cards import Deck; print(len(sorted(Deck())))"
    assert subprocess.check_output([sys.executable, "-ESc", code], cwd=tmp_path).strip() == b"52"


@pytest.mark.parametrize("name", ["main.py", "kit/pocketdeck.css", "pyscript"])
def test_new_writes_nothing_if_a_file_is_in_the_way(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="2"):
        main(["new", str(tmp_path)])
    assert f"{tmp_path / name} is already there" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]
