"""Pocket Deck: card games in Python that run in the browser."""

import sys

__version__ = "1.2.0"

if sys.implementation.name == "micropython":

    class _Generic:
        def __getitem__(self, kind: object) -> type:
            return object

    class _StandIn:
        """Just enough of the standard modules that the page imports, and MicroPython lacks."""

        annotations, TYPE_CHECKING, Any, Generic, TypeVar = None, False, object, _Generic(), str
        cast = staticmethod(lambda kind, value: value)

        @staticmethod
        def unquote_plus(text: str) -> str:
            import js

            return str(js.URLSearchParams.new("=" + text.replace("&", "%26")).get(""))

    for _name in ("__future__", "typing", "urllib", "urllib.parse"):
        sys.modules[_name] = _StandIn  # type: ignore[assignment]
