import numpy as np
import pytest

import cubestar
from cubestar import Cube, Solver


def test_samples_have_the_lengths_that_they_are_labelled_with(solver: Solver) -> None:
    samples = solver.samples(5, length=range(10), seed=3, order="deepcubea", numbered=True)
    assert samples.lengths.tolist() == [length for length in range(10) for _ in range(5)]
    assert np.array_equal(solver.lengths(samples.states, order="deepcubea"), samples.lengths)
    colours = samples.states.astype(np.int64) // 9
    results = solver.solve_many(colours, order="deepcubea")
    cubes = cubestar.to_cubes(colours, order="deepcubea")
    for cube, result, solution in zip(cubes, results, samples.solutions, strict=True):
        assert cube * Cube(result.solution or "") == cube * Cube(solution) == Cube()


def test_batches_take_texts_cubes_and_limits(solver: Solver) -> None:
    assert solver.lengths(["R U", Cube("F"), "R U F D"], max_length=3).tolist() == [2, 1, -1]
    assert solver.lengths(np.array(["U", "F"]), goal="cross").tolist() == [0, 1]
    assert solver.lengths([]).shape == (0,)
    assert solver.first_moves([]).mask.shape == (0, 18)
    with pytest.raises(TypeError):
        solver.lengths("R U")
    with pytest.raises(cubestar.InputError, match="N x 54"):
        solver.lengths(np.zeros(54))
    with pytest.raises(cubestar.InputError, match="within"):
        solver.lengths(["R"], within=1)


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("value", [30, 256, -256, -1, 0.5, np.nan])
def test_a_bad_row_is_named_or_skipped(solver: Solver, value: float, numbered: bool) -> None:
    states = cubestar.to_array(["D"] * 5, numbered=numbered).astype(type(value))
    states[3, 0] = value
    with pytest.raises(cubestar.InputError, match=r"^row 3: ") as caught:
        solver.lengths(states)
    assert caught.value.row == 3
    assert solver.lengths(states, skip_bad=True).tolist() == [1, 1, 1, -1, 1]


def test_bad_rows_are_counted_through_a_long_batch(solver: Solver) -> None:
    with pytest.raises(cubestar.InputError, match=r"^row 25000: "):
        solver.lengths(["R"] * 25_000 + ["Q", "Q"])
    with pytest.raises(cubestar.InputError, match=r"^row 1: .* not 2 values"):
        solver.lengths(["R", [0, 1]])
    results = solver.solve_many([None, "R", [0, 1], np.nan], skip_bad=True)  # type: ignore[list-item]
    assert [result.status for result in results] == ["error", "optimal", "error", "error"]


def test_first_moves_are_those_that_shorten_the_solution(solver: Solver) -> None:
    cubes = [each.cube for each in solver.scrambles(3, length=range(8), seed=2)]
    mask, lengths, actions = solver.first_moves(cubes)
    after = solver.lengths([cube * Cube(action) for cube in cubes for action in actions])
    assert np.array_equal(mask, after.reshape(-1, 18) < lengths[:, None])
    chosen = solver.first_moves(["F U D2"], actions=["D2", "F'", "U'"])
    assert chosen.mask.tolist() == [[True, False, True]]
