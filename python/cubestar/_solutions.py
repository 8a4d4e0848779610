"""Lists of solutions, as iterators."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, Any

from ._values import Result, Solution
from ._waiting import wait_for

if TYPE_CHECKING:
    from ._core import Job, Session


class Solutions:
    """An iterator of `Solution`, shortest first, from `Solver.solutions`.

    It searches only a little ahead of what has been read. The search ends when the iterator is
    closed, is dropped, or raises an exception.
    """

    result: Result | None = None
    """Once the last solution has been read: how the search ended, with the first of them."""
    complete: bool = False
    """Whether the list has been read to its end, and no limit cut it short."""

    def __init__(self, job: Job[Any], session: Session) -> None:
        self._job: Job[Any] | None = job
        self._session = session
        self._ready: deque[tuple[str, int]] = deque()

    def __iter__(self) -> Solutions:
        return self

    def __next__(self) -> Solution:
        if not self._ready and self._job is not None:
            job, self._job = self._job, None
            wait_for(job, self._session)
            found = job.harvest()
            if isinstance(found, list):
                self._ready.extend(found)
                self._job = job
            else:
                self.result, self.complete = Result(*found[0]), found[1]
        if not self._ready:
            raise StopIteration
        return Solution(*self._ready.popleft())

    def close(self) -> None:
        """End the search, and free what it holds."""
        if self._job is not None:
            self._job.stop()
        self._job = None
        self._ready.clear()

    def __enter__(self) -> Solutions:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
