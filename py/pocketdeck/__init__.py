"""Pocket Deck: card games in Python that run in the browser."""

import sys

__version__ = "1.1.0"

if sys.implementation.name == "micropython":

    class _StandIn:
        """Just enough of the two modules that typed code imports, and that MicroPython lacks."""

        annotations, TYPE_CHECKING, Any = None, False, object
        cast = staticmethod(lambda kind, value: value)

    for _name in ("__future__", "typing"):
        try:
            __import__(_name)
        except ImportError:
            sys.modules[_name] = _StandIn  # type: ignore[assignment]
