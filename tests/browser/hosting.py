"""A stand-in for GitHub Pages that can be unplugged, or made to lose files."""

import re
import socket
import threading
from http import HTTPStatus

from pocketdeck.site.server import Handler, SiteServer

BASE = "/some/repo/"


class FaultyHandler(Handler):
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
        else:
            super().do_GET()


class Host(SiteServer):
    """Requests that match `dropped` lose their connection; those that match `stalled` wait."""

    cache_control = "no-store"  # so that only the service worker can make offline play work

    def __init__(self, folder, base=BASE):
        super().__init__(folder, "127.0.0.1", 0, base)
        self.RequestHandlerClass = FaultyHandler
        self.origin = self.url.removesuffix(base)
        self.requests = []
        self.extra_pages = {}
        self.dropped = self.stalled = None
        self.release = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def unplug(self):
        self.dropped = "."

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()
