"""Compute a data set's feature matrix."""

from qmatlas_core.descriptors import descriptor_named
from qmatlas_core.files import replacing
from qmatlas_registry.datasets import Dataset
from qmatlas_training.features import write_features
from qmatlas_training.workspace import Workspace


def run(workspace: Workspace, name: str) -> None:
    dataset, settings = Dataset.open(workspace.data / name), workspace.settings.features
    with replacing(workspace.root / "features" / name) as folder:
        write_features(dataset, descriptor_named(settings.descriptor), settings.sample if dataset.public else 1.0, folder)
