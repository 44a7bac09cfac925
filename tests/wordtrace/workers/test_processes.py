import signal
from multiprocessing.context import SpawnProcess

import pytest

from wordtrace.workers.processes import ProcessPool


def test_ctrl_c_as_a_worker_starts_waits_until_the_pool_knows_of_it(monkeypatch):
    start, workers = SpawnProcess.start, []

    def start_and_interrupt(worker):
        start(worker)
        workers.append(worker)
        signal.getsignal(signal.SIGINT)(signal.SIGINT, None)  # as when another thread received it

    monkeypatch.setattr(SpawnProcess, "start", start_and_interrupt)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), ProcessPool(1, int) as pool:
            pool.submit(int)
        assert [worker.exitcode for worker in workers] == [0]
    finally:
        signal.signal(signal.SIGINT, handler)
        for worker in workers:
            worker.kill()
