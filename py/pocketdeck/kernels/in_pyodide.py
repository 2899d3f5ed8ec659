"""Runs a kernel for the Pyodide worker's jobs, in the browser's own WebAssembly engine."""

from typing import Any

from pyodide.ffi import JsException, to_js

import js
from pocketdeck.kernels.calling import STOPPED, Argument, Stopped, packed, unpacked


class InPyodide:
    def __init__(self, binary: bytes) -> None:
        self._module = js.WebAssembly.Module.new(to_js(binary))
        self._exports: Any = None

    def call(self, function: str, *arguments: Argument) -> list[Any]:
        exports = self._exports or js.WebAssembly.Instance.new(self._module).exports
        self._exports = None  # one that stops halfway is never used again

        def window(start: int, end: int) -> Any:
            return js.Uint8Array.new(exports.memory.buffer, start, end - start)

        request = packed(arguments)
        try:
            start = exports.request(len(request) // 8)
            window(start, start + len(request)).assign(request)
            start = getattr(exports, function)()
        except JsException as trap:
            raise Stopped(STOPPED) from trap
        self._exports = exports
        return unpacked(lambda start, end: window(start, end).to_bytes(), start)
