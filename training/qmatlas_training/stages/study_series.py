"""Predict the study's doping series, and write their section of the report."""

from qmatlas_training.study.page import Page
from qmatlas_training.study.series import series
from qmatlas_training.study.subject import Subject
from qmatlas_training.workspace import Workspace


def run(workspace: Workspace) -> None:
    with workspace.writing("study/sections/series") as folder:
        series(Subject(workspace.root), page := Page(folder))
        page.close()
