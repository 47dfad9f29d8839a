"""Fitting the map and the Tc models, and the stages that dvc.yaml calls."""

import qmatlas_core  # noqa: F401  (turns usage reports off before MLflow or ONNX Runtime loads)
