import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import cubestar
from cubestar import Cube


def test_cubes_are_a_group() -> None:
    assert Cube("R") * Cube("U") == Cube("R U") != Cube("U R")
    assert Cube("R U F").inverse() == Cube("F' U' R'")
    assert Cube("R R'") == Cube()
    assert len({Cube("R2"), Cube("R R"), Cube("R")}) == 2
    assert Cube("R") != object()


def test_a_cube_survives_being_written_down() -> None:
    cube = Cube("R U F' D2")
    assert Cube().facelets == "".join(9 * face for face in "URFDLB")
    assert Cube(cube.facelets) == Cube(cube.reid) == eval(repr(cube)) == cube
    assert pickle.loads(pickle.dumps(cube)) == copy.deepcopy(cube) == cube


def test_a_cube_draws_itself() -> None:
    assert ElementTree.fromstring(Cube("R")._repr_svg_()).tag.endswith("svg")
    assert "Move 2" in Cube().svg("R U")


def test_errors_are_typed_and_pickle() -> None:
    with pytest.raises(ValueError, match="Q") as caught:
        Cube("R Q")
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, cubestar.InputError)
    assert str(error) == str(caught.value)


@pytest.mark.parametrize("order", [None, "deepcubea", "ULFRBD", "rows"])
def test_arrays_are_read_back(order: str | None) -> None:
    cubes = [Cube("R U F' D2"), Cube()]
    states = cubestar.to_array(cubes, order=order)
    assert cubestar.to_cubes(states, order=order) == cubes
    assert cubestar.to_cubes(states.astype(float) * 1000, order=order) == cubes
    assert cubestar.to_cubes(states.tolist(), order=order) == cubes
    assert cubestar.to_cubes(np.asfortranarray(states.reshape(2, 6, 9)), order=order) == cubes


def test_deepcubea_states_are_numbered_from_the_solved_cube() -> None:
    solved, turned = cubestar.to_array([Cube(), "U"], order="deepcubea", numbered=True)
    assert solved.tolist() == list(range(54))
    assert turned[:9].tolist() == [6, 3, 0, 7, 4, 1, 8, 5, 2]
    assert turned[9:18].tolist() == list(range(9, 18))
    assert cubestar.to_cubes([turned], order="deepcubea") == [Cube("U")]
