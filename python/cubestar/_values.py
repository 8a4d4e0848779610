"""What is asked, and what is answered."""

from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict

from ._core import Cube

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Status = Literal[
    "optimal", "solved", "no_solution", "timeout", "error", "not_optimal", "not_a_solution"
]


class Question(TypedDict, total=False):
    """The keyword arguments of every search. They mean what the command line's options do.

    goal: a name such as "xcross", a mask, or a position, as text or a `Cube`.
    moves: the moves allowed, as in "R r U M".
    before, after: any product of these turns may come first, or last, free.
    within: give the best solution found in this many seconds, proved or not.
    accept: stop at the first solution of this length or less.
    max_length: look for no longer solution.
    timeout: give up on a cube after this many seconds.
    order: of 54 facelets or numbers: face letters such as "ULFRBD", "rows" or "deepcubea".
    input_format: how the cube is written, if that is not to be told by its looks.
    """

    goal: str | Cube | None
    moves: str | None
    before: str | None
    after: str | None
    within: float | None
    accept: int | None
    max_length: int | None
    timeout: float | None
    order: str | None
    input_format: Literal["auto", "moves", "facelets", "reid"]


class Result(NamedTuple):
    """How a search ended."""

    status: Status
    """One of "optimal", "solved" (not proved shortest), "no_solution", "timeout" or "error"."""
    solution: str | None
    """The moves, with free ones in parentheses. "" for a solved cube, and None if there is none."""
    length: int | None
    """Of the solution, in the solver's metric."""
    optimal: bool
    """Whether the solution is proved shortest."""
    lower_bound: int
    """No solution is shorter than this."""
    probes: int
    """How many times the search read a table."""


class Verdict(NamedTuple):
    """What `Solver.verify` says of a solution."""

    status: Status
    """One of "optimal", "not_optimal", "not_a_solution", or else why there is no proof."""
    solution: str | None
    """A shortest solution, if the given one solves the cube and the proof was finished."""
    length: int | None
    """Of that shortest solution."""
    optimal: bool
    """Whether the given solution is proved shortest."""
    lower_bound: int
    probes: int
    given_length: int

    @property
    def excess(self) -> int | None:
        """By how much the given solution is longer than a shortest one, if that is known."""
        return None if self.length is None else self.given_length - self.length


class Solution(NamedTuple):
    """One entry of a list of solutions."""

    solution: str
    length: int


class Scramble(NamedTuple):
    """A random position, with a shortest way to make it and to solve it."""

    cube: Cube
    scramble: str
    solution: str
    length: int


class Samples(NamedTuple):
    """Random positions with their labels, a row for each."""

    states: "NDArray[np.uint8]"
    """N x 54, as `to_array` gives them."""
    lengths: "NDArray[np.int64]"
    solutions: list[str]


class FirstMoves(NamedTuple):
    """The labels from which a policy is learned."""

    mask: "NDArray[np.bool_]"
    """A row for each cube and a column for each action: whether it begins a shortest solution."""
    lengths: "NDArray[np.int64]"
    """The optimal lengths. A row that has -1 here has no label."""
    actions: list[str]
