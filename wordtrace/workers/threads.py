"""A few short tasks, shared among threads that last no longer than they do."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def map_on_threads(work: Callable[[T], R], items: Iterable[T], threads: int) -> list[R]:
    """The result for each item, in order. Work begins while later items are still being made.

    The caller's thread, which is one of the `threads`, makes the items and then works too.
    """
    waiting: SimpleQueue[tuple[int, T] | None] = SimpleQueue()
    results: dict[int, R] = {}
    errors: list[Exception] = []

    def take_tasks() -> None:
        for place, item in iter(waiting.get, None):
            try:
                results[place] = work(item)
            except Exception as error:
                errors.append(error)

    helpers = []
    try:
        with suppress(RuntimeError):  # the system allows no more threads
            for _ in range(threads - 1):
                (helper := Thread(target=take_tasks, daemon=True)).start()
                helpers.append(helper)
        for task in enumerate(items):
            waiting.put(task)
    finally:
        for _ in range(len(helpers) + 1):
            waiting.put(None)
    take_tasks()
    for helper in helpers:
        helper.join()
    if errors:
        raise errors[0]
    return [results[place] for place in sorted(results)]
