"""Signals, threads and child processes. Nothing is timed: these searches end only if stopped."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cubestar import Solver

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
PATIENCE = 120


def run_script(script: str) -> subprocess.CompletedProcess[str]:
    start = f"""
import cubestar, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, hard = cubestar.Solver(), "{SUPERFLIP}"
solver.solve("R")
def interrupt_soon():
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
"""
    command = [sys.executable, "-c", start + script]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    "call",
    [
        "solver.solve(hard)",
        "solver.solve(hard, within=1e6)",
        "solver.verify(cubestar.Cube(hard).inverse(), hard)",
        "next(solver.solutions(hard))",
        "solver.first_moves([hard] * 9)",
        "solver.scrambles(10**6, length=19)",
        "cubestar.Solver(memory='1G', directory='{folder}', build=True)",
    ],
)
def test_ctrl_c_stops_a_call(solver: Solver, tmp_path: Path, call: str) -> None:
    ended = run_script("interrupt_soon()\n" + call.format(folder=tmp_path))
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith("KeyboardInterrupt\n")


def test_an_interrupted_batch_keeps_its_finished_rows(solver: Solver) -> None:
    ended = run_script("""
from cubestar import _waiting
def interrupt_after_two(display, rows_done):
    if rows_done == 2:
        signal.raise_signal(signal.SIGINT)
_waiting._Display.update = interrupt_after_two
try:
    solver.lengths(["R", "R U", hard])
except KeyboardInterrupt as error:
    print(error.partial.tolist(), solver.solve("F").solution)
""")
    assert ended.stdout == "[1, 2, -1] F'\n"


def test_python_exits_while_searches_run(solver: Solver) -> None:
    ended = run_script("""
endless = solver.solutions("R", plus=30)
next(endless)
for call in (lambda: solver.solve(hard), lambda: solver.lengths([hard])):
    threading.Thread(target=call, daemon=True).start()
threading.Event().wait(0.3)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_dropped_list_ends_its_search(solver: Solver) -> None:
    def threads() -> set[str]:
        return set(os.listdir("/proc/self/task"))

    before = threads()
    endless = solver.solutions("R", plus=30)
    assert next(endless) == ("R'", 1)
    assert threads() - before
    del endless
    deadline = time.monotonic() + PATIENCE
    while threads() - before:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def measure(solver: Solver, scramble: str) -> tuple[list[int], bool]:
    lengths = solver.lengths([scramble] * 4).tolist()
    maps = Path("/proc/self/maps").read_text()
    return lengths, os.environ["CUBESTAR_PDB_DIR"] + "/joint" in maps


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_other_processes_map_the_same_databases(solver: Solver, method: str) -> None:
    with multiprocessing.get_context(method).Pool(2) as pool:
        answers = pool.starmap_async(measure, [(solver, "R U"), (solver, "R U F")]).get(PATIENCE)
    assert answers == [([2] * 4, True), ([3] * 4, True)]


def test_a_forked_child_uses_and_drops_what_it_inherits(solver: Solver) -> None:
    ended = run_script("""
endless = solver.solutions("R", plus=30)
next(endless)
solver.solve(hard, within=0.3)
if os.fork() == 0:
    print(solver.solve("R U").length, solver.solve(hard, accept=30).status)
else:
    print(os.wait()[1], next(endless).length > 1)
""")
    assert ended.stdout == "2 solved\n0 True\n"


def test_importing_leaves_the_slow_modules_alone() -> None:
    script = "import cubestar, sys; sys.exit(bool({'numpy', 'tqdm'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], check=True)
