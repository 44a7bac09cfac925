"""Chooses the engine for each block of boards, and spreads the blocks over the cores."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec

from wordtrace.batch.input import Block
from wordtrace.batch.scoring import Answers, Scorer
from wordtrace.solver.errors import WrongCall
from wordtrace.workers.cores import cores

ENGINES = ("auto", "prefix", "trie")

BOARDS_TO_REPAY_TRIE = 600
"""Importing Numba and building the trie take about as long as this many boards without them."""

_LARGE_LIST_COST = 3
"""So many times longer for a list of millions of words."""

BOARDS_TO_REPAY_PROCESSES = 250

_BOARDS_A_TASK = {"prefix": 50, "trie": 2000}
"""Enough to outweigh handing a task over, and few enough to share out evenly and stop promptly."""

_worker_scorer: Scorer


class Engine:
    """Holds the scorer. Under `auto` it moves up to the trie once enough boards have come."""

    def __init__(self, scorer: Scorer, name: str) -> None:
        if name not in ENGINES:
            raise WrongCall(f"{name!r} is not an engine; choose from {', '.join(ENGINES)}")
        self.scorer = scorer.with_trie() if name == "trie" else scorer
        self.may_move_up = name == "auto" and find_spec("numba") is not None
        self.boards = 0

    def expect(self, boards: int) -> None:
        """Count boards that are about to be scored."""
        self.boards += boards
        cost = _LARGE_LIST_COST if self.scorer.lexicon.sections.forks else 1
        if self.may_move_up and self.boards >= cost * BOARDS_TO_REPAY_TRIE:
            self.may_move_up = False
            with suppress(WrongCall):  # a Numba that does not load changes no answer
                self.scorer = self.scorer.with_trie()

    @property
    def boards_a_task(self) -> int:
        return _BOARDS_A_TASK["trie" if self.scorer.trie else "prefix"]


def usable_jobs(jobs: int | None) -> int:
    """The number of cores to use, from the number asked for."""
    if jobs is not None and jobs < 1:
        raise WrongCall(f"the number of jobs must be at least 1, not {jobs}")
    return min(jobs or cores(), cores())


class Workers:
    """Runs an engine on all cores, once the input proves long.

    The trie releases the interpreter lock and runs on threads; the prefix engine needs processes.
    """

    def __init__(self, engine: Engine, jobs: int | None) -> None:
        self.jobs = usable_jobs(jobs)
        self._engine = engine
        self._one_thread, self._threads = ThreadPoolExecutor(1), ThreadPoolExecutor(self.jobs)
        self._processes: Executor | None = None

    def submit(self, block: Block) -> Iterator[Future[Answers]]:
        engine = self._engine
        engine.expect(len(block.lines))
        if not (self._processes or engine.scorer.trie) and self._repays_processes():
            self._start_processes()
        for task in block.split(engine.boards_a_task):
            if self._processes:
                yield self._processes.submit(_answer_in_worker, task)
            else:
                threads = self._threads if engine.scorer.trie else self._one_thread
                yield threads.submit(engine.scorer.answer, task)

    def close(self) -> None:
        for pool in filter(None, (self._one_thread, self._threads, self._processes)):
            pool.shutdown(cancel_futures=True)

    def _repays_processes(self) -> bool:
        long = self._engine.boards >= BOARDS_TO_REPAY_PROCESSES
        return long and self.jobs > 1 and not self._engine.may_move_up

    def _start_processes(self) -> None:
        from wordtrace.workers.processes import NoProcesses, ProcessPool

        try:
            self._processes = ProcessPool(self.jobs, _keep_scorer, self._engine.scorer)
        except NoProcesses:
            self.jobs = 1


def _keep_scorer(scorer: Scorer) -> None:
    global _worker_scorer
    _worker_scorer = scorer


def _answer_in_worker(block: Block) -> Answers:
    return _worker_scorer.answer(block)
