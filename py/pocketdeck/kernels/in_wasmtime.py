"""Runs a kernel for the library and the command line."""

import atexit
import threading
from typing import Any

import wasmtime

from pocketdeck.kernels.calling import STOPPED, Argument, Stopped, packed, unpacked
from pocketdeck.kernels.limits import limit


def _config() -> wasmtime.Config:
    """Left alone, each instance reserves 4 GB of addresses, which spares it all bounds checks."""
    config = wasmtime.Config()
    if limit("RLIMIT_AS") is not None:
        config.memory_reservation = 0
        config.memory_reservation_for_growth = 16 * 2**20
        config.memory_guard_size = 2**16
        config.parallel_compilation = False  # it would keep a thread for every core
    return config


class InWasmtime:
    def __init__(self, binary: bytes) -> None:
        self._engine = wasmtime.Engine(_config())
        self._module = wasmtime.Module(self._engine, binary)
        self._mine = threading.local()  # each thread has its own instance, and frees the GIL in it
        atexit.register(vars(self).clear)  # while wasmtime can still free them

    def call(self, function: str, *arguments: Argument) -> list[Any]:
        store, exports = getattr(self._mine, "instance", None) or self._instance()
        self._mine.instance = None  # one that stops halfway is never used again
        memory, request = exports["memory"], packed(arguments)
        try:
            memory.write(store, request, exports["request"](store, len(request) // 8))
            start = exports[function](store)
        except wasmtime.Trap as trap:
            raise Stopped(STOPPED) from trap
        self._mine.instance = store, exports
        return unpacked(lambda start, end: memory.read(store, start, end), start)

    def _instance(self) -> tuple[wasmtime.Store, Any]:
        store = wasmtime.Store(self._engine)
        try:
            return store, wasmtime.Instance(store, self._module, []).exports(store)
        except wasmtime.WasmtimeError as error:  # a kernel imports nothing, and needs only memory
            raise MemoryError from error
