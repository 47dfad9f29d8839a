"""Fit a model on the map for each further target."""

from qmatlas_training.targets import fit_target
from qmatlas_training.workspace import Workspace, save


def run(workspace: Workspace) -> None:
    coords = workspace.array("map/coords")
    models = {name: fit_target(name, workspace.structures, coords) for name in workspace.settings.targets}
    with workspace.writing("targets") as folder:
        save(folder, {f"target{index}.onnx": model.graph for index, model in enumerate(models.values())})
        save(folder, {"targets.json": {name: {"classes": m.classes, "scores": m.scores} for name, m in models.items()}})
