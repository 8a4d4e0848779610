"""The commands `cubestar` and `cubestar-pdb`, whose executables lie inside the package."""

import os
import signal
import sys
from typing import NoReturn

from . import _core


def _become(name: str) -> NoReturn:
    # Python ignores these signals, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(_core.__file__), "bin", name)
    os.execv(program, [name, *sys.argv[1:]])


def cubestar() -> NoReturn:
    _become("cubestar")


def cubestar_pdb() -> NoReturn:
    _become("cubestar-pdb")
