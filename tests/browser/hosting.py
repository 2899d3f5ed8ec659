"""A stand-in for GitHub Pages that can be unplugged, or made to lose files."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from http import HTTPStatus

from pocketdeck.site.server import Handler, SiteServer
from pocketdeck.site.sources import WEB

BASE = "/some/repo/"


def built_with(folder, *edits):
    """A real build of a copy of the checkout. An edit is (file in the package, old, new)."""
    checkout = folder / "checkout"
    litter = shutil.ignore_patterns(".*", "__pycache__", "_site", "node_modules")
    shutil.copytree(WEB, checkout, ignore=litter)
    for name, old, new in edits:
        path = checkout / "py" / "pocketdeck" / name
        text = path.read_text("utf-8") if path.exists() else ""
        assert old in text, f"{name} no longer has {old}"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text.replace(old, new, 1), "utf-8")
    build = [sys.executable, "-m", "pocketdeck", "build", "--out", "site", "--base", BASE]
    environment = os.environ | {"PYTHONPATH": str(checkout / "py")}
    subprocess.run(build, cwd=folder, env=environment, check=True)
    return folder / "site"


class FaultyHandler(Handler):
    def answer(self, status, suffix, content):
        if not (self.server.holds_body and suffix == ".html"):
            super().answer(status, suffix, content)
            return
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        head, mark, body = content.partition(b"<body>")
        self.wfile.write(head + mark)
        self.server.release.wait(60)
        self.wfile.write(body)

    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        if host.stalled and re.search(host.stalled, self.path):
            host.release.wait(60)
        if host.dropped and re.search(host.dropped, self.path):
            self.connection.shutdown(socket.SHUT_RDWR)
            self.close_connection = True
        elif self.path in host.extra_pages:
            self.answer(HTTPStatus.OK, ".html", host.extra_pages[self.path].encode())
        elif host.hides_html and self.path.endswith(".html"):
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            super().do_GET()


class Host(SiteServer):
    """Requests that match `dropped` lose their connection; those that match `stalled` wait."""

    cache_control = "no-store"  # so that only the service worker can make offline play work
    holds_body = False  # a page's head comes at once, and its body waits for `release`
    hides_html = False  # like Cloudflare Pages, which redirects a.html to a, and index.html to ./

    def __init__(self, folder, base=BASE):
        super().__init__(folder, "127.0.0.1", 0, base)
        self.RequestHandlerClass = FaultyHandler
        self.origin = self.url.removesuffix(base)
        self.requests = []
        self.extra_pages = {}
        self.dropped = self.stalled = None
        self.release = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def find(self, address):
        return super().find(address) or (self.hides_html and super().find(address + ".html"))

    def unplug(self):
        self.dropped = "."

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()
