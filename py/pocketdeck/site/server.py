"""Serves a folder much as GitHub Pages does. In a project, run it with: python3 serve.py

Pocket Deck's own server is this same file, so it imports only what comes with Python 3.9.
"""

from __future__ import annotations

import argparse
import errno
import gzip
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote, unquote

# Fixed here, because the system's own table can be wrong (on Windows, often for .js).
_COMPRESSIBLE = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".txt": "text/plain; charset=utf-8",
    ".toml": "application/toml",
    ".css": "text/css; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
}
_TYPES = {
    **_COMPRESSIBLE,
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".ico": "image/x-icon",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".mp4": "video/mp4",
    ".webp": "image/webp",
    ".gz": "application/gzip",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        site = self.server
        address = unquote(self.path.partition("?")[0])
        if not address.endswith("/") and site.find(address + "/"):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", quote(address) + "/")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        path = site.find(address)
        status = HTTPStatus.OK if path else HTTPStatus.NOT_FOUND
        if path := path or site.find(site.base + "404.html"):
            self.answer(status, path.suffix.lower(), path.read_bytes())
        else:
            self.answer(status, ".txt", f"There is no file {address}".encode())

    do_HEAD = do_GET

    def answer(self, status: HTTPStatus, suffix: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Cache-Control", self.server.cache_control)
        if self.path.startswith(self.server.base + "kit/"):  # other sites' pages use it
            self.send_header("Access-Control-Allow-Origin", "*")
        if suffix in _COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64
    cache_control = "no-cache"

    def __init__(self, folder: Path, host: str, port: int, base: str = "/") -> None:
        if not 0 <= port <= 65535:
            raise ValueError(f"--port must be from 0 to 65535, not {port}.")
        self.folder = folder
        self.base = base
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), Handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                advice = f"Stop the program that uses it, or add --port {port % 65535 + 1}."
                raise OSError(f"Port {port} is busy. {advice}") from None
            raise ValueError(
                f"Cannot listen on {host}, port {port} ({error.strerror}). "
                "Choose another --host or --port."
            ) from None
        shown = (
            "localhost" if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
        )
        self.url = f"http://{shown}:{self.server_address[1]}{base}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's also looks up the host's name, which can hang

    def find(self, address: str) -> Path | None:
        if not address.startswith(self.base):
            return None
        name = address.removeprefix(self.base) + ("index.html" if address.endswith("/") else "")
        try:
            path = (self.folder / name).resolve()
            return path if path.is_relative_to(self.folder.resolve()) and path.is_file() else None
        except (OSError, ValueError):  # a name that no file could have
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # browsers hang up all the time
            super().handle_error(request, client_address)


def check_project(folder: Path) -> None:
    if folder.is_file():
        if folder.suffix.lower() == ".zip":
            raise ValueError(f"{folder} is a zip. Unpack it, and serve the folder that you get.")
        raise ValueError(f"{folder} is a file. Serve the folder that holds index.html.")
    if not folder.is_dir():
        archive = Path(f"{folder}.zip")
        advice = f"Unpack {archive} first." if archive.is_file() else "Check its name."
        raise ValueError(f"There is no folder {folder}. {advice}")
    if not (folder / "index.html").is_file():
        below = " or ".join(str(page.parent) for page in sorted(folder.glob("*/index.html"))[:3])
        advice = f"It is one level down: serve {below}." if below else "A project has one."
        raise ValueError(f"There is no index.html in {folder}. {advice}")


def serve_project(folder: Path, host: str, port: int) -> None:
    check_project(folder)
    with SiteServer(folder, host, port) as server:
        print(f"Your game is at {server.url}  (Ctrl+C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    command = argparse.ArgumentParser(description="Serves the folder that this file is in.")
    command.add_argument("--port", type=int, default=8000)
    command.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your Wi-Fi in"
    )
    options = command.parse_args()
    try:
        serve_project(Path(__file__).resolve().parent, options.host, options.port)
    except (ValueError, OSError) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        pass
