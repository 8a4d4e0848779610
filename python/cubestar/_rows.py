"""Batches of cubes as people hold them. NumPy is imported late, because that is slow."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._core import Cube
from ._errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

OneCube: TypeAlias = "str | Cube | ArrayLike"
States: TypeAlias = "Iterable[OneCube] | ArrayLike"

ROWS_AT_ONCE = 20_000
"""Long loops in C++ return to Python this often, so that Ctrl-C is seen."""


def read_rows(
    states: Any, question: _core.Question, threads: int = 0, skip_bad: bool = False
) -> _core.Rows:
    """Read an array of states, or any sequence of texts, cubes or rows of 54 numbers."""
    import numpy as np

    if isinstance(states, str | bytes | Cube):
        raise TypeError("a batch is a list or an array of cubes; put a single cube in a list")
    states = np.asarray(states) if hasattr(states, "__array__") else list(states)
    holds_numbers = isinstance(states, np.ndarray) and states.dtype.kind in "iuf"
    if holds_numbers and states.size != 54 * len(states):
        raise InputError(f"an array of states is N x 54, and this one has the shape {states.shape}")

    rows = _core.Rows(question, threads, skip_bad)
    for first in range(0, len(states), ROWS_AT_ONCE):
        part = states[first : first + ROWS_AT_ONCE]
        if not _add_alike(rows, part):
            for row in part:
                if not _add_alike(rows, [row]):
                    _add_odd(rows, row, skip_bad)
    return rows


def _add_alike(rows: _core.Rows, part: Any) -> bool:
    """Add rows that are all texts and cubes, or all 54 numbers from 0 to 255. Else add none."""
    import numpy as np

    try:
        if isinstance(part[0], (str, Cube)):
            rows.add_cubes(list(part))
            return True
        numbers = np.reshape(part, (len(part), 54))
        with np.errstate(invalid="ignore"):
            stickers = np.ascontiguousarray(numbers, np.uint8)
    except InputError:
        raise
    except (TypeError, ValueError, OverflowError):
        return False
    if not np.array_equal(stickers, numbers):
        return False
    rows.add_stickers(stickers)
    return True


def _add_odd(rows: _core.Rows, row: Any, skip_bad: bool) -> None:
    """Add any other row as text, whose reader takes any six colours and explains a refusal."""
    import numpy as np

    values = np.array(row, object).ravel().tolist()
    if isinstance(row, str):
        row = row.encode(errors="backslashreplace")
    if isinstance(row, bytes):
        text = row.decode(errors="replace")
    elif len(values) == 54:
        text = " ".join(str(value).removesuffix(".0") for value in values)
    elif skip_bad:
        text = ""
    else:
        found = f"{len(values)} values" if len(values) > 1 else repr(row)
        error = InputError(f"row {len(rows)}: a cube is text, a Cube or 54 colours, not {found}")
        error.row = len(rows)
        raise error
    rows.add_cubes([text])


def to_cubes(states: States, *, order: str | None = None) -> list[Cube]:
    """Turn an N x 54 array, or N texts, into cubes.

    A row holds any six values as colours, or the stickers' numbers from 0 to 53.
    """
    rows = read_rows(states, _core.Question(order=order))
    firsts = range(0, len(rows), ROWS_AT_ONCE)
    return [cube for first in firsts for cube in rows.cubes(first, first + ROWS_AT_ONCE)]


def to_array(
    cubes: Iterable[Cube | str], *, order: str | None = None, numbered: bool = False
) -> NDArray[np.uint8]:
    """Turn cubes, or their texts, into an N x 54 array in that order.

    The values are colours from 0 to 5, so that the solved cube is nine of each in turn. With
    `numbered` they are the stickers' numbers, so that it is 0 to 53, as in DeepCubeA.
    """
    import numpy as np

    question = _core.Question(order=order)
    whole = to_cubes(cubes)
    stickers = bytearray()
    for first in range(0, len(whole), ROWS_AT_ONCE):
        stickers += _core.stickers_of(whole[first : first + ROWS_AT_ONCE], question, numbered)
    return np.frombuffer(stickers, np.uint8).reshape(-1, 54)
