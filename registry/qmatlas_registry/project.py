"""A project: a folder with dvc.yaml, params.yaml, data/ and an embedded registry."""

import os
from dataclasses import dataclass
from pathlib import Path

from qmatlas_core.errors import UsageError


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def find(cls) -> "Project | None":
        """Return the project that the working directory is in. Other DVC projects do not count."""
        here = Path.cwd()
        for folder in (here, *here.parents):
            pipeline = folder / "dvc.yaml"
            if pipeline.is_file() and b"qmatlas_training" in pipeline.read_bytes():
                return cls(folder)
        return None

    @classmethod
    def current(cls) -> "Project":
        if (project := cls.find()) is None:
            raise UsageError("this folder is in no qmatlas project; make one with `qmatlas init DIR`")
        return project

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def state(self) -> Path:
        """What belongs to this copy of the project alone, and is in neither Git nor DVC."""
        return self.root / ".qmatlas"

    @property
    def database(self) -> Path:
        return self.state / "mlflow.db"

    @property
    def artifacts(self) -> Path:
        return self.state / "artifacts"


def shared_registry() -> str | None:
    """Return the address of the registry that takes the embedded one's place, if the user names one."""
    return os.environ.get("MLFLOW_TRACKING_URI") or None
