"""Cross-validate the Tc recipe by chemical system, and fit it on everything."""

import numpy as np

from qmatlas_training.tc.limits import rare_elements, structure_limits
from qmatlas_training.tc.recipe import Examples, FirstStage, TcModel
from qmatlas_training.tc.validation import Validator
from qmatlas_training.workspace import Workspace, report, save


def run(workspace: Workspace) -> None:
    validator = validator_of(workspace)
    predictions, signals = validator.by_system()
    examples, everything = validator.examples, np.ones(len(signals), bool)
    first = FirstStage.fit(examples, everything, validator.settings)
    model = TcModel.finish(first, examples, everything, signals, validator.settings)
    domain = validator.limits | model.limits | {"rare_elements": rare_elements(examples, everything)}
    with workspace.writing("tc") as folder:
        save(
            folder,
            {"tc.onnx": model.graph, "domain.json": domain, "signals.npy": signals, "predictions.csv": predictions},
        )


def validator_of(workspace: Workspace) -> Validator:
    examples = Examples(workspace.table("examples/examples"), workspace.array("map/components"))
    errors, structures = workspace.array("map/reconstruction_error")[:, 0], workspace.structures
    volumes = structures["volume_per_atom"].to_numpy()
    return Validator(examples, workspace.settings.tc, structure_limits(structures, errors), volumes, errors, report)
