import pytest

from sheetpress.render.press.call_stack import run_with_large_stack

resource = pytest.importorskip("resource")


def test_going_deep_again_and_again_takes_no_new_memory():
    def descend(depth):
        return depth and descend(depth - 1)

    def work():
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        for _ in range(1000):
            descend(600)
        new_pages.append(resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before)

    new_pages = []
    run_with_large_stack(work)
    assert new_pages[0] < 1000  # a plain call takes over ten for each descent
