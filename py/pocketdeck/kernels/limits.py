"""What `ulimit` allows this process."""

import os
import sys

_A_THREAD = 256 * 2**20  # a kernel at its largest, a stack, and what malloc sets aside


def limit(name: str) -> int | None:
    """In bytes, for a name such as "RLIMIT_AS". None if there is no limit."""
    if sys.platform == "win32":
        return None
    import resource

    most = resource.getrlimit(getattr(resource, name))[0]
    return None if most == resource.RLIM_INFINITY else most


def most_threads() -> int:
    """How many may call kernels side by side. Half of a limited memory is left for the rest."""
    cores, memory = os.cpu_count() or 1, limit("RLIMIT_AS")
    return cores if memory is None else max(1, min(cores, memory // 2 // _A_THREAD))
