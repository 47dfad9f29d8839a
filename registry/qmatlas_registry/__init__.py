"""Data sets and model versions."""

import qmatlas_core  # noqa: F401  (turns usage reports off before MLflow or Great Expectations loads)
