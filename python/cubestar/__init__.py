"""Optimal solutions for Rubik's cube.

>>> import cubestar
>>> cubestar.solve("R U F", within=0.05).solution
"F' U' R'"

`solve` works with no databases if it is given a deadline. `Solver(build=True)` builds them, and
then proves solutions shortest, lists them, and labels whole arrays of states.
"""

from ._core import Cube
from ._core import version as __version__
from ._errors import DatabaseError, Error, InputError, MissingDatabaseError, SystemError
from ._rows import to_array, to_cubes
from ._solutions import Solutions
from ._solver import Solver, goals, solve
from ._values import FirstMoves, Question, Result, Samples, Scramble, Solution, Verdict

__all__ = [
    "Cube",
    "DatabaseError",
    "Error",
    "FirstMoves",
    "InputError",
    "MissingDatabaseError",
    "Question",
    "Result",
    "Samples",
    "Scramble",
    "Solution",
    "Solutions",
    "Solver",
    "SystemError",
    "Verdict",
    "__version__",
    "goals",
    "solve",
    "to_array",
    "to_cubes",
]
