"""Waiting for a job, which works on threads of its own, and showing what it reports meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._errors import MissingDatabaseError

if TYPE_CHECKING:
    from tqdm import tqdm

    from ._core import Job, Session

_SECONDS_BETWEEN_SIGNALS = 0.05


def wait_for(job: Job[Any], session: Session, rows_to_show: int | None = None) -> None:
    """Return when the job has something to harvest. Any exception, such as Ctrl-C's, stops it."""
    display = _Display(session, rows_to_show)
    try:
        while not job.wait(_SECONDS_BETWEEN_SIGNALS):
            display.update(job.rows_done)
    except MissingDatabaseError as error:
        raise MissingDatabaseError(
            f"{error}; or in Python, add build=True to the arguments of cubestar.Solver"
        ) from None
    except BaseException:
        job.stop()
        raise
    finally:
        display.update(job.rows_done)
        display.close()


def show_reports(session: Session) -> list[tuple[str, float]]:
    """Log the library's notices, and return the steps of a build that it has reported."""
    notices, steps = session.take_reports()
    for notice in notices:
        import logging

        logging.getLogger("cubestar").warning("cubestar: %s", notice)
    return steps


class _Display:
    """Progress bars: one for the step of a build, and one for the rows of a batch."""

    def __init__(self, session: Session, rows: int | None) -> None:
        self._session = session
        self._rows = None if rows is None else _new_bar(total=rows, unit="cube")
        self._step: tqdm[Any] | None = None

    def update(self, rows_done: int) -> None:
        for step, share in show_reports(self._session):
            if self._step is None:
                layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
                self._step = _new_bar(desc=step, total=1, bar_format=layout)
            self._step.update(share - self._step.n)
            if share == 1:
                self._step.close()
                self._step = None
        if self._rows is not None:
            self._rows.update(rows_done - self._rows.n)

    def close(self) -> None:
        for bar in (self._step, self._rows):
            if bar is not None:
                bar.close()


def _new_bar(**options: Any) -> tqdm[Any]:
    from tqdm import tqdm

    return tqdm(**options)
