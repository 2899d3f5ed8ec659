import gzip
import http.client
import os
import subprocess
import sys
import zipfile

import pytest

from pocketdeck.cli import main
from pocketdeck.site.build import built_site
from pocketdeck.site.sources import WEB
from pocketdeck.site.starter import write_project
from tests.browser.hosting import BASE, Host


@pytest.fixture
def small_host(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("site/index.html", "site/404.html", "site/a.wasm", "outside.txt"):
        (tmp_path / name).write_text(name)
    with Host(tmp_path / "site") as host:
        yield host


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_files_are_typed_and_compressed(small_host):
    port = small_host.server_address[1]
    _, headers, body = get(port, BASE + "a.wasm?x", **{"Accept-Encoding": "gzip"})
    assert (headers["Content-Type"], gzip.decompress(body)) == ("application/wasm", b"site/a.wasm")
    assert get(port, BASE.rstrip("/"))[1]["Location"] == BASE


@pytest.mark.parametrize("path", ["/", BASE + "a/b/c", BASE + "../outside.txt", BASE + "%00"])
def test_anything_else_gets_the_404_page(small_host, path):
    status, _, body = get(small_host.server_address[1], path)
    assert (status, body) == (404, b"site/404.html")


def test_a_busy_port_says_what_to_do(small_host, capsys):
    port = small_host.server_address[1]
    for folder in [], [str(small_host.folder)]:
        assert main(["serve", *folder, "--port", str(port)]) == 1
        assert f"Port {port} is busy. Stop the program" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [["-m", "pocketdeck", "serve", "~/my game/"], ["-I", "-S", "my game/serve.py"]],
    ids=["installed", "plain Python"],
)
def test_a_project_is_served_with_no_node_and_no_cache(tmp_path, command):
    project, cache = tmp_path / "my game", tmp_path / "cache"
    write_project(project, "micropython")
    (project / "more rules").mkdir()
    for name in ("my game/My cat.SVG", "my game/more rules/index.html", "outside.txt"):
        (tmp_path / name).write_text(name)
    (project / "link.txt").symlink_to(tmp_path / "outside.txt")
    bare = {"PATH": "", "HOME": tmp_path, "USERPROFILE": tmp_path, "POCKETDECK_CACHE": cache}
    options = {"cwd": tmp_path, "env": os.environ | bare | {"PYTHONPATH": WEB / "py"}}
    command = [sys.executable, *command, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            port = int(server.stdout.readline().split(":")[2].split("/")[0])
            for path, kind in (
                ("/pyscript/core.js", "text/javascript"),
                ("/pyscript/micropython/micropython.mjs", "text/javascript"),
                ("/My%20cat.SVG", "image/svg+xml"),
                ("/more%20rules/", "text/html; charset=utf-8"),
            ):
                _, headers, _ = get(port, path)
                assert (headers["Content-Type"], headers["Cache-Control"]) == (kind, "no-cache")
            assert get(port, "/more%20rules")[1]["Location"] == "/more%20rules/"
            for path in ("/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/kit/"):
                assert get(port, path)[0] == 404
        finally:
            server.terminate()
    assert not cache.exists()


@pytest.mark.parametrize(
    ("folder", "message"),
    [
        ("gaem", "There is no folder gaem."),
        ("starter.zip", "is a zip. Unpack it"),
        ("starter", "Unpack starter.zip first"),
        ("game/index.html", "is a file. Serve the folder"),
        ("empty", "There is no index.html in empty."),
        (".", "one level down: serve game."),
    ],
)
def test_what_is_no_project_is_told_why(tmp_path, monkeypatch, capsys, folder, message):
    monkeypatch.chdir(tmp_path)
    for name in ("game", "empty"):
        (tmp_path / name).mkdir()
    for name in ("starter.zip", "game/index.html"):
        (tmp_path / name).touch()
    with pytest.raises(SystemExit, match="2"):
        main(["serve", folder, "--port", "0"])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["build"], "--out"),
        (["serve", "--port", "x"], "--port"),
        (["serve", "--port", "70000"], "65535"),
        (["build", "--out", "unused", "--base", "a b"], "plain path"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and cause in line


@pytest.mark.long
def test_the_wheel_builds_and_serves_the_same_site_outside_the_checkout(tmp_path):
    wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(wheel, cwd=WEB, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}}
    command = [sys.executable, "-m", "pocketdeck", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = server.stdout.readline().split()[4]
            assert address.startswith("http://127.0.0.1:")
            status, _, page = get(int(address.split(":")[2].strip("/")), "/")
        finally:
            server.terminate()
    assert (status, page) == (200, (built_site("/") / "index.html").read_bytes())
