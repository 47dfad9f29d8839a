"""Cross-validate the Tc recipe on a random split, by parent structure and by family."""

from qmatlas_training.stages.tc import validator_of
from qmatlas_training.tc.validation import SPLITS
from qmatlas_training.workspace import Workspace, save


def run(workspace: Workspace) -> None:
    validator, signals = validator_of(workspace), workspace.array("tc/signals")
    with workspace.writing("splits") as folder:
        save(folder, {f"{split}.csv": validator.by(split, signals) for split in SPLITS})
