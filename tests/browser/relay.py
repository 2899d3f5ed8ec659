"""A Nostr relay on loopback. It passes each event to whoever has asked for its topic."""

import json
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


class Relay:
    def __init__(self, port=0):
        self._server = serve(self._serve, "127.0.0.1", port, ping_interval=None, close_timeout=0.1)
        self.port = self._server.socket.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self.clients = {}  # each one's filters, by subscription
        self.visits = 0
        self.heard = []
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def _serve(self, client):
        self.visits += 1
        asked = self.clients[client] = {}
        with suppress(ConnectionClosed):
            for text in client:
                self.heard.append(text)
                kind, first, *rest = json.loads(text)
                if kind == "REQ":
                    asked[first] = rest[0]
                    client.send(json.dumps(["EOSE", first]))
                elif kind == "EVENT":
                    client.send(json.dumps(["OK", first["id"], True, ""]))
                    self._pass_on(first)
        del self.clients[client]

    def _pass_on(self, event):
        for client, asked in list(self.clients.items()):
            for name, wanted in list(asked.items()):
                if event["tags"][0][1] in wanted["#x"] and event["created_at"] >= wanted["since"]:
                    with suppress(ConnectionClosed):
                        client.send(json.dumps(["EVENT", name, event]))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
