"""The solver."""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from . import _core
from ._core import Cube
from ._errors import InputError
from ._rows import ROWS_AT_ONCE, OneCube, States, read_rows, to_array, to_cubes
from ._solutions import Solutions
from ._values import FirstMoves, Question, Result, Samples, Scramble, Verdict
from ._waiting import show_reports, wait_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

_T = TypeVar("_T")


class Solver:
    """Answers questions in one metric. Threads may share it, and other processes may be given it.

    metric: "htm", "qtm", "stm", "qstm", "atm" or "aqtm", perhaps with costs, as in "atm:2,3".
    memory: use the largest set of databases within this size, such as "2G", or build that set.
    directory: of the databases. By default, the folder that the programs use.
    build: build the databases now, with a progress bar, unless they are there. Otherwise they
        are opened by the first question that needs them.
    threads: how many to search on. By default, one for each core.
    engine: "reference" is the textbook search, which is practical to about 13 moves.
    prepare: have the first call with `within` or `accept` build its large tables, if they are not
        there. With only `build` they are built in the background, and with neither, never.

    The searches take the keyword arguments that `Question` lists. A batch is an N x 54 array, or a
    sequence of texts or cubes. It is read in full first, and a bad row raises InputError, unless
    `skip_bad` leaves it without an answer. If Ctrl-C or an error ends a batch later on, the
    exception's `partial` is what the call would return, with the rows that were finished.
    """

    def __init__(
        self,
        metric: str = "htm",
        memory: str | int | None = None,
        directory: str | os.PathLike[str] | None = None,
        build: bool = False,
        *,
        threads: int | None = None,
        engine: Literal["fast", "reference"] = "fast",
        prepare: bool = False,
    ) -> None:
        if engine not in ("fast", "reference"):
            raise InputError("engine must be fast or reference")
        if threads is not None and threads < 1:
            raise InputError("threads must be 1 or more")
        self._threads = threads or 0
        self._options: dict[str, Any] = {
            "metric": metric,
            "memory": None if memory is None else str(memory),
            # The databases may be opened later, or by a process that works in another folder.
            "directory": os.fsencode(os.path.abspath(directory)) if directory else b"",
            "threads": self._threads,
            "reference": engine == "reference",
            "build": build,
            "prepare": prepare,
        }
        self._opened: tuple[int, _core.Session] | None = None
        session = self._session
        if build:
            wait_for(session.open_databases(), session)

    @property
    def _session(self) -> _core.Session:
        # A forked child lacks the threads of its parent's session, so it opens one of its own.
        # Both map the same files, of which the system keeps one copy.
        if self._opened is None or self._opened[0] != os.getpid():
            self._opened = os.getpid(), _core.Session.open(**self._options)
        return self._opened[1]

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_opened": None}

    def __repr__(self) -> str:
        return f"<cubestar.Solver for {self.metric}>"

    @property
    def metric(self) -> str:
        """How this solver counts moves."""
        return self._session.metric

    def solve(self, cube: OneCube, **question: Unpack[Question]) -> Result:
        """Find a shortest solution, or with `within` or `accept` a short one.

        The cube is a scramble, 54 facelets, a net, Reid's notation, a `Cube` or 54 numbers.
        """
        return Result(*self._fields(self._session.solve(*_read(cube, question))))

    def verify(
        self,
        cube: OneCube,
        solution: str,
        *,
        niss: bool = False,
        cross_check: bool = False,
        **question: Unpack[Question],
    ) -> Verdict:
        """Say whether the moves solve the cube, and whether any fewer do.

        With `niss`, moves in parentheses are made on the inverse scramble. `cross_check` repeats
        the proof by other means.
        """
        answer, length = self._session.verify(*_read(cube, question), solution, niss, cross_check)
        return Verdict._make((*self._fields(answer), length))

    def solutions(
        self,
        cube: OneCube,
        *,
        plus: int = 0,
        count: int | None = None,
        best: int | None = None,
        unique: bool = False,
        **question: Unpack[Question],
    ) -> Solutions:
        """Iterate over every optimal solution, and those up to `plus` longer, or the first `count`.

        `best` gives that many of the shortest instead, however long they are. `unique` keeps one
        of each class under the position's symmetry. `U D` stands for `D U` too.
        """
        if best is not None and (plus or count is not None):
            raise InputError("best says how many to list, so omit plus and count")
        most = count if best is None else best
        most = None if most is None else max(most, 0)  # The library refuses 0, and says why.
        session = self._session
        job = session.list_solutions(*_read(cube, question), plus, most, unique, best is not None)
        return Solutions(job, session)

    def lengths(
        self,
        states: States,
        *,
        skip_bad: bool = False,
        progress: bool = False,
        **question: Unpack[Question],
    ) -> NDArray[np.int64]:
        """Find the optimal length of each cube of a batch, or -1 if the limits allow no answer."""
        rows = read_rows(states, _read_question(question), self._threads, skip_bad)
        count = len(rows)
        return self._finish(_core.find_lengths(self._session, rows), count, progress, _integers)

    def solve_many(
        self,
        states: States,
        *,
        skip_bad: bool = False,
        progress: bool = False,
        **question: Unpack[Question],
    ) -> list[Result]:
        """Solve each cube of a batch. A skipped or unfinished row has the status "error"."""
        rows = read_rows(states, _read_question(question), self._threads, skip_bad)
        count = len(rows)
        missing = Result("error", None, None, False, 0, 0)
        return self._finish(
            _core.solve_many(self._session, rows),
            count,
            progress,
            lambda read: [Result(*row) if row else missing for row in _each_row(read, count)],
        )

    def first_moves(
        self,
        states: States,
        *,
        actions: Sequence[str] | None = None,
        skip_bad: bool = False,
        progress: bool = False,
        **question: Unpack[Question],
    ) -> FirstMoves:
        """Find, for each cube of a batch, which actions begin a shortest solution.

        `actions` names the columns, as in ["U'", "U", "D'", ...]. By default they are the metric's
        moves: 18 in htm and 12 in qtm.
        """
        import numpy as np

        names = actions.split() if isinstance(actions, str) else list(actions or ())
        rows = read_rows(states, _read_question(question), self._threads, skip_bad)
        count = len(rows)

        def convert(found: tuple[bytearray, bytearray, list[str]]) -> FirstMoves:
            mask, lengths, columns = found
            table = np.frombuffer(mask, np.bool_).reshape(count, len(columns))
            return FirstMoves(table, _integers(lengths), columns)

        job = _core.find_first_moves(self._session, rows, names)
        return self._finish(job, count, progress, convert)

    def scrambles(
        self,
        count: int = 1,
        *,
        length: int | Iterable[int] | None = None,
        seed: int | None = None,
        distinct: bool = False,
        progress: bool = False,
    ) -> list[Scramble]:
        """Draw `count` random positions of each optimal length given, or of any.

        A seed gives the positions that it gives `cubestar scramble`. With `distinct`, none comes
        twice. Without a length, all positions are equally likely.
        """
        return self._draw(count, length, seed, distinct, progress, lambda drawn: drawn)

    def samples(
        self,
        count: int,
        *,
        length: int | Iterable[int] | None = None,
        seed: int | None = None,
        distinct: bool = False,
        order: str | None = None,
        numbered: bool = False,
        progress: bool = False,
    ) -> Samples:
        """Draw positions as `scrambles` does, and write them as `to_array` does."""
        import numpy as np

        def convert(drawn: list[Scramble]) -> Samples:
            return Samples(
                to_array([each.cube for each in drawn], order=order, numbered=numbered),
                np.array([each.length for each in drawn], np.int64),
                [each.solution for each in drawn],
            )

        convert([])  # A bad order is refused before the work, not after it.
        return self._draw(count, length, seed, distinct, progress, convert)

    def _draw(
        self,
        count: int,
        length: int | Iterable[int] | None,
        seed: int | None,
        distinct: bool,
        progress: bool,
        convert: Callable[[list[Scramble]], _T],
    ) -> _T:
        lengths: list[int | None] = list(length) if isinstance(length, Iterable) else [length]
        total = count * len(lengths)
        if seed is None:
            seed = int.from_bytes(os.urandom(8), "little")
        if not (count >= 0 and total < 2**32 and 0 <= seed < 2**64):
            raise InputError("there may be 0 to 2**32 - 1 positions, and a seed is 0 to 2**64 - 1")
        return self._finish(
            _core.draw_scrambles(self._session, lengths, count, seed, distinct),
            total,
            progress,
            lambda read: convert([Scramble(*row) for row in _each_row(read, total) if row]),
        )

    def _fields(self, answer: tuple[Any, ...] | _core.Job[tuple[Any, ...]]) -> tuple[Any, ...]:
        if isinstance(answer, tuple):
            show_reports(self._session)
            return answer
        wait_for(answer, self._session)
        return answer.harvest()

    def _finish(
        self, job: _core.Job[Any], rows: int, progress: bool, convert: Callable[[Any], _T]
    ) -> _T:
        try:
            wait_for(job, self._session, rows if progress else None)
        except BaseException as error:
            # It is not wrapped, since Python and its shells treat KeyboardInterrupt specially.
            cast(Any, error).partial = convert(job.harvest())
            raise
        return convert(job.harvest())


def _read_question(question: Question) -> _core.Question:
    try:
        return _core.Question(**question)
    except TypeError:
        # The binding's own message lists its signature, and does not say which keyword is wrong.
        for name, value in question.items():
            if name not in Question.__annotations__:
                known = ", ".join(Question.__annotations__)
                raise TypeError(f"a search has no keyword {name!r}; it takes {known}") from None
            alone: dict[str, Any] = {name: value}
            try:
                _core.Question(**alone)
            except TypeError:
                raise TypeError(f"{name} cannot be {value!r}; see cubestar.Question") from None
        raise


def _read(cube: OneCube, question: Question) -> tuple[str | Cube, _core.Question]:
    if not isinstance(cube, (str, Cube)):
        try:
            (cube,) = to_cubes([cube], order=question.get("order"))
        except InputError as error:
            raise InputError(str(error).removeprefix("row 0: ")) from None
    return cube, _read_question(question)


def _integers(data: bytearray) -> NDArray[np.int64]:
    import numpy as np

    return np.frombuffer(data, np.int64)


def _each_row(read: Callable[[int, int], list[_T]], count: int) -> Iterable[_T]:
    for first in range(0, count, ROWS_AT_ONCE):
        yield from read(first, first + ROWS_AT_ONCE)


_solvers: dict[str, Solver] = {}
atexit.register(_solvers.clear)  # Their threads must end before the library's statics do.


def solve(cube: OneCube, *, metric: str = "htm", **question: Unpack[Question]) -> Result:
    """Do as `Solver(metric).solve` does, with a solver that is kept from call to call.

    With `within` or `accept`, or for a part of the cube, it needs no databases.
    """
    if metric not in _solvers:
        _solvers[metric] = Solver(metric)
    return _solvers[metric].solve(cube, **question)


def goals() -> dict[str, str]:
    """Give the names that `goal` takes, each with its meaning."""
    return _core.named_goals()
