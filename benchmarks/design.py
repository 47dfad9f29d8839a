import qmatlas
from benchmarks.harness import BUNDLE, show, side_by_side
from support import EXAMPLES


def run():
    client, path = qmatlas.Client(model=BUNDLE), EXAMPLES / "YBa2Cu3O7.cif"
    works = {
        "a doping scan of 100 points": lambda: client.dope(path, "Y:Ca", "0:0.5:100"),
        "an explanation": lambda: client.explain(path),
        f"{client.suggest(path, candidates=1000).tried:,} candidates": lambda: client.suggest(path, candidates=1000),
    }
    for name, time in zip(works, side_by_side(*works.values()), strict=True):
        show(name, f"{time:.3f} s")
