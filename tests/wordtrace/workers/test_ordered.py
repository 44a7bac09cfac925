from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import pytest

from wordtrace.workers.ordered import TASKS_AHEAD_A_JOB, show_in_order


def done(value):
    task = Future()
    (task.set_exception if isinstance(value, Exception) else task.set_result)(value)
    return task


def test_a_quick_task_waits_for_an_earlier_slow_one():
    shown, second_done = [], Event()
    with ThreadPoolExecutor(2) as pool:
        work = [lambda: second_done.wait() and "first", lambda: second_done.set() or "second"]
        show_in_order(map(pool.submit, work), shown.append, jobs=2)
    assert shown == ["first", "second"]


def test_nothing_follows_a_failure_and_few_tasks_are_taken_past_it():
    shown, values = [], iter([1, ValueError(), *range(100)])
    with pytest.raises(ValueError):
        show_in_order(map(done, values), shown.append, jobs=1)
    assert shown == [1]
    assert len(list(values)) >= 100 - TASKS_AHEAD_A_JOB
