"""Modules that MicroPython lacks, with just enough for annotated code to import."""

STANDINS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nAny = object\ndef cast(kind, value):\n    return value\n",
}
