"""Cuts Pyodide's standard library down to what the site uses."""

import ast
import io
import zipfile
from pathlib import Path

from pocketdeck.site.cache import cached, digest

# What Pyodide, micropip, PyScript and this project import, in the worker or with ?python=pyodide.
# After an upgrade, a ModuleNotFoundError in the browser tests names anything that is missing.
NEEDED = """
    __future__ _ast_unparse _collections_abc _colorize _markupbase _opcode_metadata _py_warnings
    _pylong _pyodide _sitebuiltins _ssl _sysconfigdata__emscripten_wasm32-emscripten _weakrefset
    abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections compression
    concurrent contextlib contextvars copy copyreg dataclasses decimal dis email/__init__
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1
    encodings/utf_8 enum fnmatch fractions functools genericpath glob hashlib heapq html importlib
    inspect io ipaddress json keyword linecache locale logging/__init__ lzma ntpath numbers opcode
    operator os pathlib platform posixpath pyodide random re reprlib selectors shutil signal site
    site-packages socket ssl stat statistics string struct subprocess sysconfig tarfile tempfile
    textwrap threading token tokenize traceback types typing urllib/__init__ urllib/parse warnings
    weakref zipfile zipimport
"""


def trimmed_stdlib(archive: Path) -> bytes:
    def trim(folder: Path) -> None:
        needed, files = set(NEEDED.split()), {}
        with zipfile.ZipFile(archive) as whole:
            for name in whole.namelist():
                module = name.removesuffix(".py")
                if module in needed or module.split("/")[0] in needed:
                    source = whole.read(name)
                    # Pyodide reads its own docstrings as it starts.
                    files[name] = source if "pyodide" in name else without_docstrings(source)
        (folder / archive.name).write_bytes(zipped(files))

    return (cached("stdlib/" + digest(archive, Path(__file__)), trim) / archive.name).read_bytes()


def without_docstrings(source: bytes) -> bytes:
    """Lines keep their numbers, for tracebacks."""
    try:
        tree = ast.parse(source)
    except SyntaxError:  # too new for the Python that runs the build
        return source
    lines = source.splitlines()
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.Module) and ast.get_docstring(
            node
        ):
            text = node.body[0]
            first, last = text.lineno - 1, (text.end_lineno or text.lineno) - 1
            kept = lines[first][: text.col_offset] + b'""' + lines[last][text.end_col_offset :]
            lines[first : last + 1] = [kept] + [b""] * (last - first)
    return b"\n".join(lines) + b"\n"


def zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, so that the same files keep the same fingerprint and stay cached."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # or, unpacked, only its owner could read it
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return out.getvalue()
