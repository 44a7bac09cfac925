import threading

import pytest

from wordtrace.workers.threads import map_on_threads


@pytest.mark.parametrize("threads", [0, 1, 3])
def test_results_come_in_order(threads):
    assert map_on_threads(str, iter(range(50)), threads) == list(map(str, range(50)))


def test_work_begins_while_items_are_being_made():
    begun = threading.Event()

    def items():
        yield "first"
        yield begun.wait(30)

    assert map_on_threads(lambda item: begun.set() or item, items(), 2) == ["first", True]


@pytest.mark.parametrize(("work", "make"), [(int, str), (str, int)])
def test_an_error_is_raised_and_leaves_no_thread_waiting(work, make):
    before = set(threading.enumerate())
    with pytest.raises(ValueError, match="x"):
        map_on_threads(work, map(make, "12x4"), 3)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_the_work_is_done_where_no_thread_can_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert map_on_threads(abs, [-1, -2], 4) == [1, 2]
