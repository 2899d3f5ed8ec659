import io
import json
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest
from PIL import Image

from pocketdeck.cli import main
from pocketdeck.site.kit import ARCHIVE, WHEEL, kit_files
from pocketdeck.site.sources import PACKAGE
from pocketdeck.site.starter import project_files


def test_the_archive_and_the_wheel_hold_the_games_own_code_and_need_nothing_else(tmp_path):
    files = kit_files()
    wheel = zipfile.ZipFile(io.BytesIO(files[WHEEL]))
    assert b"Requires-Dist" not in wheel.read("pocketdeck_kit-1.dist-info/METADATA")
    with tarfile.open(fileobj=io.BytesIO(files[ARCHIVE])) as archive:
        packed = {entry.name: archive.extractfile(entry).read() for entry in archive}
    assert packed == {name: wheel.read(name) for name in wheel.namelist() if "-info/" not in name}
    for name in ("cards/shoe.py", "ui/pieces.py", "ui/drag.py"):
        assert packed["pocketdeck/" + name] == (PACKAGE / name).read_bytes()
    rooms = (
        r"pocketdeck/(cards/.*|ui/.*|kit/.*|browser/(__init__|page|clock|tasks|guarded).py|[^/]*)"
    )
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


def test_the_sites_zip_is_the_new_project_and_no_player_downloads_it(site, tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    with zipfile.ZipFile(site / "kit" / "starter.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in written
        }
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}
    for name in ("service-worker.js", "index.html"):
        assert b"starter.zip" not in (site / name).read_bytes()


@pytest.mark.parametrize(
    ("python", "holder"), [("micropython", "Damien P. George"), ("pyodide", "Mozilla Public")]
)
def test_a_project_fits_one_upload_to_github_pages_with_its_icons_and_licences(python, holder):
    files = project_files(python)
    assert len(files) < 80 and max(map(len, files.values())) < 25_000_000
    for name, content in files.items():  # Jekyll drops the first kind, and rewrites the others
        assert not re.search(r"(^|/)[._#~]|\.(md|scss)$", name) and not content.startswith(b"---")
        assert content.strip()
    for icon in json.loads(files["manifest.json"])["icons"]:
        assert "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size) == icon["sizes"]
    assert set(re.findall(r'(?:href|src)="(.*?)"', files["index.html"].decode())) <= files.keys()
    notices = (files["pyscript/LICENSE.txt"] + files["kit/LICENSE.txt"]).decode()
    for credit in (holder, "Apache License", "polyscript", "xterm.js", "Roboto", "Pocket Deck"):
        assert credit in notices
