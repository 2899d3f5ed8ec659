"""Every kernel, and where its WebAssembly is."""

from pathlib import Path

# Each name, and its module below pocketdeck.
KERNELS = {
    "odds": "odds.kernel",
    "runout": "odds.runout",
    "solitaire": "games.solitaire.solver.foundations.kernel",
    "spider": "games.solitaire.solver.spider.search",
    "spots": "games.solitaire.solver.spots.search",
}
BUILT = Path(__file__).parent / "built"  # only in a wheel


def binary_file(name: str) -> Path:
    """A wheel carries it. A checkout compiles it, whenever its source has changed."""
    if BUILT.is_dir():
        return BUILT / f"{name}.wasm"
    from pocketdeck.kernels.compiler import compile_module

    return compile_module(f"pocketdeck.{KERNELS[name]}", name)
