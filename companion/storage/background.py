"""Long reads in threads that give way to play.

Python runs one thread at a time, so a busy thread would delay a scan at each system call. Such a
thread therefore sleeps while the rest of the service is working.
"""

import asyncio
import contextvars
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
SWITCH_S = 0.0001  # the longest that a thread waits for its turn, while there is work here
BUSY_S = 0.00005  # of CPU time: other threads that used less were idle
NAP_S = 0.002
MOST_NAPS = 10  # in a row, so that the work ends even at a table that is never quiet
WORK_S = 0.0005  # between two looks at the other threads


class _Worker(threading.local):
    active = False
    others_s = 0.0
    next_look = 0.0


_worker = _Worker()
_usual_switch_s = sys.getswitchinterval()
_jobs: set[object] = set()
_jobs_lock = threading.Lock()


class Background:
    """One thread, whose jobs take turns."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, job: Callable[[], T]) -> T:
        in_context = contextvars.copy_context().run  # the context holds the asker's language
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, lambda: in_context(_work, job))


QUERIES = Background("history")
FILES = Background("files")  # apart, so that the history opens during a long import


def give_way() -> None:
    """Call it between the small steps of a long job. Outside `Background` it does nothing."""
    if not _worker.active or time.perf_counter() < _worker.next_look:
        return
    if not threading.main_thread().is_alive():
        raise SystemExit  # the service has stopped, and waits for this thread
    for _ in range(MOST_NAPS):
        before, _worker.others_s = _worker.others_s, time.process_time() - time.thread_time()
        if _worker.others_s - before < BUSY_S:
            break
        time.sleep(NAP_S)
    _worker.next_look = time.perf_counter() + WORK_S


def _work(job: Callable[[], T]) -> T:
    _worker.active = True
    with _jobs_lock:
        _jobs.add(job)
        sys.setswitchinterval(SWITCH_S)
    try:
        return job()
    finally:
        with _jobs_lock:
            _jobs.discard(job)
            if not _jobs:
                sys.setswitchinterval(_usual_switch_s)
