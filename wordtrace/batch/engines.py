"""Chooses the engine for each block of boards, and spreads the blocks over the cores."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec

from wordtrace.batch.input import Block
from wordtrace.batch.scoring import Answers, Scorer
from wordtrace.solver.errors import WrongCall
from wordtrace.workers.cores import cores

ENGINES = ("auto", "prefix", "trie")

BOARDS_TO_REPAY_TRIE = 600
"""Importing Numba and building the trie take about as long as this many boards without them."""

BOARDS_TO_REPAY_PROCESSES = 250

_BOARDS_A_TASK = {"prefix": 50, "trie": 2000}
"""Enough to outweigh handing a task over, and few enough to share out evenly and stop promptly."""

_worker_scorer: Scorer


class Workers:
    """Starts with the prefix engine on one thread, and moves up once the input proves long.

    The trie releases the interpreter lock and runs on threads; the prefix engine needs processes.
    """

    def __init__(self, scorer: Scorer, engine: str, jobs: int | None) -> None:
        if engine not in ENGINES:
            raise WrongCall(f"{engine!r} is not an engine; choose from {', '.join(ENGINES)}")
        if jobs is not None and jobs < 1:
            raise WrongCall(f"--jobs must be at least 1, not {jobs}")
        self.jobs = min(jobs or cores(), cores())
        self._scorer = scorer
        self._may_try_trie = engine == "auto" and find_spec("numba") is not None
        self._boards = 0
        self._pools: list[Executor] = [ThreadPoolExecutor(1)]
        self._answer = scorer.answer
        if engine == "trie":
            self._start_trie()

    def submit(self, block: Block) -> Iterator[Future[Answers]]:
        self._boards += len(block.lines)
        if self._may_try_trie and self._boards >= BOARDS_TO_REPAY_TRIE:
            self._may_try_trie = False
            with suppress(WrongCall):  # a Numba that does not load changes no answer
                self._start_trie()
        if len(self._pools) == 1 and self.jobs > 1 and self._repays_processes():
            self._start_processes()
        for task in block.split(_BOARDS_A_TASK["trie" if self._scorer.trie else "prefix"]):
            yield self._pools[-1].submit(self._answer, task)

    def close(self) -> None:
        for pool in self._pools:
            pool.shutdown(cancel_futures=True)

    def _repays_processes(self) -> bool:
        return self._boards >= BOARDS_TO_REPAY_PROCESSES and not self._may_try_trie

    def _start_trie(self) -> None:
        try:
            from wordtrace.solver.search.trie import Trie
        except ImportError as error:
            raise WrongCall(
                f"--engine trie needs Numba ({error}); install wordtrace with the extra [fast]"
            ) from error
        trie = Trie(self._scorer.lexicon, self._scorer.rules)
        if trie.holds_the_list:
            self._scorer = replace(self._scorer, trie=trie)
            self._pools.append(ThreadPoolExecutor(self.jobs))
            self._answer = self._scorer.answer

    def _start_processes(self) -> None:
        from wordtrace.workers.processes import NoProcesses, ProcessPool

        try:
            pool = ProcessPool(self.jobs, _keep_scorer, self._scorer)
        except NoProcesses:
            self.jobs = 1
            return
        self._pools.append(pool)
        self._answer = _answer_in_worker


def _keep_scorer(scorer: Scorer) -> None:
    global _worker_scorer
    _worker_scorer = scorer


def _answer_in_worker(block: Block) -> Answers:
    return _worker_scorer.answer(block)
