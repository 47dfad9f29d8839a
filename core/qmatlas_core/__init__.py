"""Crystals, the reader, descriptors, and all that runs on a finished bundle."""

import os

# Users' structures are unpublished, and each of these libraries can send usage reports. Every qmatlas package imports
# this one, so the switches are set before any of them loads, and child processes inherit them.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("BENTOML_DO_NOT_TRACK", "true")
os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
os.environ.setdefault("GX_ANALYTICS_ENABLED", "false")
os.environ.setdefault("DVC_NO_ANALYTICS", "1")
