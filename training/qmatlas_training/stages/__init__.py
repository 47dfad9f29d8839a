"""The stages of dvc.yaml. Each is a module with a function `run`, which takes the workspace and its arguments."""
