import os
from collections.abc import Iterator
from pathlib import Path

import pytest

import cubestar


@pytest.fixture(scope="session", autouse=True)
def folder(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    """The default folder of databases, here and in every child process."""
    path = tmp_path_factory.mktemp("pdbs")
    os.environ["CUBESTAR_PDB_DIR"] = str(path)
    yield path
    del os.environ["CUBESTAR_PDB_DIR"]


@pytest.fixture(scope="session")
def solver(folder: Path) -> cubestar.Solver:
    return cubestar.Solver(memory="32M", build=True)
