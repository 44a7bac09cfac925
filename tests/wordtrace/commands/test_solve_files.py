import os
from collections import deque
from functools import partial
from types import SimpleNamespace

from wordtrace.commands import solve_files
from wordtrace.solver.errors import Unreadable


def test_a_worker_that_dies_costs_only_its_own_file(monkeypatch):
    monkeypatch.setattr("wordtrace.batch.engines.cores", lambda: 2)
    tasks = [SimpleNamespace(run=partial(str, number)) for number in range(8)]
    tasks[0].run = partial(os._exit, 1)
    waiting = deque(tasks)
    first, *rest = solve_files._from_workers(waiting)
    assert isinstance(first, Unreadable)
    assert rest == list("1234567")
