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
        if (stickers := as_bytes(part)) is not None:
            rows.add_stickers(stickers)
        else:  # The reader of text takes any six symbols, and says what is wrong with all else.
            rows.add_cubes([row if isinstance(row, (str, Cube)) else as_text(row) for row in part])
    return rows


def as_bytes(rows: Any) -> NDArray[np.uint8] | None:
    """Give the rows as an N x 54 array, if each is 54 whole numbers from 0 to 255."""
    import numpy as np

    if isinstance(rows[0], (str, Cube)):
        return None
    try:
        numbers = np.reshape(rows, (len(rows), 54))
        with np.errstate(invalid="ignore"):
            stickers = np.ascontiguousarray(numbers, np.uint8)
    except (TypeError, ValueError, OverflowError):
        return None
    return stickers if np.array_equal(stickers, numbers) else None


def as_text(row: Any) -> str:
    """Write out a row of colours. Anything else gives text that is refused as a cube."""
    import numpy as np

    if isinstance(row, bytes):
        return row.decode(errors="replace")
    values = np.ravel(row).tolist()
    if len(values) != 54:
        return f"<{len(values)} values, not 54>" if np.ndim(row) > 0 else f"<{row!r}>"
    return " ".join(f"{value:g}" if isinstance(value, float) else str(value) for value in values)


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
