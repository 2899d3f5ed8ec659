import json

from pocketdeck.saves.store import Store


class FakeStorage(dict):
    """localStorage with a quota, which can also be blocked."""

    quota = 5_000_000
    blocked = False

    def get(self, key):
        if self.blocked:
            raise OSError("SecurityError")
        return super().get(key)

    def set(self, key, text):
        if self.blocked or sum(map(len, {**self, key: text}.values())) > self.quota:
            raise OSError("QuotaExceededError")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


def open_tab(storage):
    """A store, whose `notices` are what the player has been told."""
    notices = {}
    store = Store(storage, json.loads, notices.__setitem__)
    store.notices = notices
    return store
