"""The queue that hands on the results of parallel work in the order that it was asked for."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

TASKS_AHEAD_A_JOB = 4
"""Keeps every core fed while holding only a few tasks in memory."""

T = TypeVar("T")


def show_in_order(tasks: Iterable[Future[T]], show: Callable[[T], object], jobs: int) -> None:
    """Call `show` with each task's result, taking tasks only a little ahead of the one shown.

    `show` runs on a thread of its own, so no result waits for the next task to be made. The first
    error, of a task or of `show`, is raised here, and nothing after it is shown.
    """
    waiting: deque[tuple[Future[T], Future[None]]] = deque()

    def show_after(earlier: Future[None] | None, task: Future[T]) -> None:
        if earlier:
            earlier.result()
        show(task.result())

    with ThreadPoolExecutor(1) as in_turn:
        try:
            shown = None
            for task in tasks:
                shown = in_turn.submit(show_after, shown, task)
                waiting.append((task, shown))
                while waiting and (waiting[0][1].done() or len(waiting) > TASKS_AHEAD_A_JOB * jobs):
                    waiting.popleft()[1].result()
            for _, shown in waiting:
                shown.result()
        except BaseException:
            for task, shown in waiting:
                shown.cancel()
                task.cancel()
            raise
