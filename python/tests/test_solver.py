import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest

import cubestar
from cubestar import Cube, Solver

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


def run(program: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [str(Path(sys.executable).with_name(program)), *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_solve(solver: Solver) -> None:
    for cube in ("R U F", Cube("R U F"), Cube("R U F").facelets, cubestar.to_array(["R U F"])[0]):
        assert solver.solve(cube)[:5] == ("optimal", "F' U' R'", 3, True, 3)
    assert solver.solve(Cube())[:3] == ("optimal", "", 0)
    assert solver.solve("R", goal=Cube("R U")).solution == "U"
    assert solver.solve("R U F", max_length=2)[:5] == ("no_solution", None, None, False, 3)
    assert solver.solve(SUPERFLIP, timeout=0.01).status == "timeout"
    assert Solver(engine="reference").solve("R U F").length == 3


@pytest.mark.parametrize(
    ("cube", "metric", "question"),
    [
        ("R U F D2 L", "htm", {"goal": "cross", "before": "y"}),
        ("U R U R' U R U2 R' U2", "htm", {"before": "U", "after": "U"}),
        ("U", "htm", {"before": "y", "after": "U"}),
        ("M2 U M2 U2 M2 U M2", "stm", {"moves": "M U"}),
        ("R U2 R' U'", "qtm:2,3", {"moves": "R U"}),
    ],
)
def test_the_program_gives_the_same(
    solver: Solver, cube: str, metric: str, question: dict[str, Any]
) -> None:
    options = [f"--{name}={value}" for name, value in question.items()]
    record = json.loads(run("cubestar", cube, "--metric", metric, "--format=json", *options).stdout)
    result = cubestar.solve(cube, metric=metric, **question)
    assert (result.status, result.length) == (record["status"], record["length"])
    assert Solver(metric).verify(cube, record["solution"], **question).optimal
    assert Solver(metric).verify(cube, result.solution or "", **question).optimal


def test_the_programs_share_the_databases_and_the_messages(solver: Solver) -> None:
    assert run("cubestar-pdb", "check").returncode == 0
    with pytest.raises(cubestar.InputError) as caught:
        solver.solve("R U Q")
    failed = run("cubestar", "R U Q")
    assert str(caught.value) in failed.stdout + failed.stderr


def test_a_deadline_needs_no_databases(tmp_path: Path) -> None:
    solver = Solver(directory=tmp_path)
    result = solver.solve(Cube(SUPERFLIP).facelets, within=0.05)
    assert (result.status, result.optimal) == ("solved", False)
    assert Cube(f"{SUPERFLIP} {result.solution}") == Cube()
    assert result.lower_bound <= 20
    assert (solver.solve(SUPERFLIP, accept=24).length or 99) <= 24


def test_nothing_is_built_unasked(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    lazy = Solver(directory=tmp_path)
    with pytest.raises(cubestar.MissingDatabaseError, match="build=True"):
        lazy.solve("R U F")
    threads = set(os.listdir("/proc/self/task"))
    lazy.solve(SUPERFLIP, within=1)
    # The call's own threads may take a moment to go, but one that built tables would leave files.
    while set(os.listdir("/proc/self/task")) - threads:
        time.sleep(0.01)
    assert not list(tmp_path.iterdir())
    Solver(memory="32M", directory=tmp_path, build=True)
    assert "100%" in capsys.readouterr().err
    assert lazy.solve("R U F").length == 3


@pytest.mark.parametrize(
    "question",
    [{"goal": "nowhere"}, {"moves": ""}, {"within": -1}, {"timeout": float("nan")}, {"order": "x"}],
)
def test_a_bad_option_is_refused(solver: Solver, question: dict[str, Any]) -> None:
    with pytest.raises(cubestar.InputError, match=next(iter(question))):
        solver.solve("R", **question)


def test_verify(solver: Solver) -> None:
    assert solver.verify("R U", "U' R'", cross_check=True).status == "optimal"
    verdict = solver.verify("R U", "U2 U R'")
    assert (verdict.status, verdict.solution, verdict.excess) == ("not_optimal", "U' R'", 1)
    assert solver.verify("R U", "R' U'").status == "not_a_solution"
    assert solver.verify("R U", "U' (R)", niss=True).optimal


def test_lists(solver: Solver) -> None:
    listed = solver.solutions("R2 U2 R2 U2 R2 U2")
    solutions = list(listed)
    assert ("R2 U2 R2 U2 R2 U2", 6) in solutions
    assert len(solutions) > len(list(solver.solutions("R2 U2 R2 U2 R2 U2", unique=True)))
    assert listed.complete
    assert listed.result is not None
    assert listed.result.optimal
    best = list(solver.solutions("R U", best=40))
    assert len(set(best)) == 40
    assert all(Cube(f"R U {each.solution}") == Cube() for each in best)
    assert list(solver.solutions("R U", plus=30, count=40)) == best
    with pytest.raises(cubestar.InputError):
        next(solver.solutions("R", count=-1))


def test_scrambles_are_those_of_the_program(solver: Solver) -> None:
    drawn = solver.scrambles(3, length=range(4, 6), seed=7)
    printed = run("cubestar", "scramble", "--count=3", "--length=4..5", "--seed=7").stdout
    assert [f"{each.scramble} ({each.length}f*)" for each in drawn] == printed.splitlines()
    assert all(each.cube == Cube(each.scramble) == Cube(each.solution).inverse() for each in drawn)
    assert len({each.cube for each in solver.scrambles(18, length=1, distinct=True)}) == 18
    with pytest.raises(cubestar.InputError):
        solver.scrambles(19, length=1, distinct=True)


def test_threads_share_a_solver(solver: Solver) -> None:
    drawn = solver.scrambles(20, length=range(1, 10), seed=1)
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(solver.solve, [each.cube for each in drawn])
    assert [result.length for result in results] == [each.length for each in drawn]


def test_a_wrong_keyword_is_named(solver: Solver) -> None:
    with pytest.raises(TypeError, match="no keyword 'maxlength'"):
        solver.solve("R U", maxlength=3)  # type: ignore[call-arg]
    with pytest.raises(TypeError, match="moves cannot be"):
        solver.lengths(["R U"], goal="cross", moves=["R", "U"])  # type: ignore[arg-type]
