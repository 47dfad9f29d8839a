"""Run one analysis of the study's maps, and write its section of the report."""

from qmatlas_training.study.families import families
from qmatlas_training.study.gradients import gradients
from qmatlas_training.study.page import Page
from qmatlas_training.study.shape import shape
from qmatlas_training.study.subject import Subject
from qmatlas_training.study.triples import triples
from qmatlas_training.study.windows import windows
from qmatlas_training.workspace import Workspace

ANALYSES = {analysis.__name__: analysis for analysis in (shape, families, gradients, triples, windows)}


def run(workspace: Workspace, name: str) -> None:
    with workspace.writing(f"study/sections/{name}") as folder:
        ANALYSES[name](Subject(workspace.root), page := Page(folder))
        page.close()
