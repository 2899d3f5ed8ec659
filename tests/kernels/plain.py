"""A kernel's module run as the ordinary Python that it is."""

from collections.abc import Sequence
from importlib import import_module


class Plain:
    def __init__(self, module):
        self._module = import_module(module)

    def call(self, function, *arguments):
        copies = [list(given) if isinstance(given, Sequence) else given for given in arguments]
        return list(getattr(self._module, function)(*copies))
