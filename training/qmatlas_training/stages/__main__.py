"""Run one stage in the working directory: python -m qmatlas_training.stages NAME [ARGUMENT]."""

import sys
from importlib import import_module
from pathlib import Path

from qmatlas_core.errors import QmatlasError
from qmatlas_training.workspace import Workspace

try:
    import_module(f"{__package__}.{sys.argv[1]}").run(Workspace(Path.cwd()), *sys.argv[2:])
except QmatlasError as error:
    sys.exit(f"error: {error}")
