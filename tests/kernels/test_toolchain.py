from concurrent.futures import ThreadPoolExecutor

import pytest

from pocketdeck.kernels.compiler import compile_module
from pocketdeck.kernels.in_wasmtime import InWasmtime
from tests.kernels.plain import Plain

pytestmark = pytest.mark.long

SAMPLE = "tests.kernels.sample"


@pytest.fixture(scope="module")
def kernel():
    return InWasmtime(compile_module(SAMPLE, "sample").read_bytes())


@pytest.mark.parametrize(
    "call",
    [
        ("scramble", [5, -7, 2**31 - 1, 0, 9], 11),
        ("roots", [2.0, 1e300, 0.0], -0.1),
        ("roots", [], 1.0),
        ("hoard", 100),
    ],
)
def test_compiled_code_gives_what_python_gives(kernel, call):
    assert repr(kernel.call(*call)) == repr(Plain(SAMPLE).call(*call))


def test_memory_is_used_again_and_has_a_limit(kernel):
    assert [kernel.call("hoard", 100) for _ in range(3)] == [[4950]] * 3
    with pytest.raises(RuntimeError, match="out of memory"):
        kernel.call("hoard", 200)
    assert kernel.call("hoard", 100) == [4950]


@pytest.mark.parametrize("arguments", [([1.0],), ([1.0], 2.0, 3.0), (9.0, 1.0)])
def test_wrong_arguments_stop_the_call(kernel, arguments):
    with pytest.raises(RuntimeError):
        kernel.call("roots", *arguments)


def test_threads_do_not_disturb_each_other(kernel):
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda n: kernel.call("scramble", [n] * 50, 20), range(40)))
    assert found == [Plain(SAMPLE).call("scramble", [n] * 50, 20) for n in range(40)]
