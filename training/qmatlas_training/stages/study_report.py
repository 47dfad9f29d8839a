"""Join the study's sections in one page, and their tables in one file."""

from qmatlas_training.study.page import STYLE
from qmatlas_training.workspace import Workspace, save

SECTIONS = ("shape", "families", "gradients", "triples", "series", "windows")
TITLE = "Charting the manifold of quantum materials, on this project's data"


def run(workspace: Workspace) -> None:
    folder = workspace.build / "study"
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{TITLE}</title>'
    head += f"<style>{STYLE}</style><h1>{TITLE}</h1>"
    sections = [(folder / "sections" / name / "section.html").read_bytes() for name in SECTIONS]
    save(folder, {"report.html": b"\n".join([head.encode(), *sections])})
    tables = {
        title: table for name in SECTIONS for title, table in workspace.json(f"study/sections/{name}/tables").items()
    }
    save(workspace.root / "studies" / "manifold", {"metrics.json": tables})
