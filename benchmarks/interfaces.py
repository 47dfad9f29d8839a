"""Each feature through each interface that offers it. The command line starts cold; the others are warm."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import qmatlas
from benchmarks.harness import BUNDLE, command, corpus, seconds, show, write_parquet
from support import EXAMPLES, MGB2
from support.servers import serving

LARGE = 10_000


def run():
    with TemporaryDirectory() as scratch, serving(scratch, "--model", BUNDLE) as server:
        table, outputs = write_parquet(Path(scratch, "in.parquet"), corpus(LARGE)), count()
        small, cuprate = write_parquet(Path(scratch, "few.parquet"), corpus(1000)), EXAMPLES / "YBa2Cu3O7.cif"
        texts = list(corpus(LARGE))

        def out(suffix=""):
            return Path(scratch, f"{next(outputs)}{suffix}")

        on_a_model = {
            "embed one": (lambda client: client.embed(MGB2), ["embed", MGB2]),
            "explain": (lambda client: client.explain(cuprate), ["explain", cuprate]),
            "dope, 100 points": (
                lambda client: client.dope(cuprate, "Y:Ca", "0:0.5:100"),
                ["dope", cuprate, "Y:Ca", "0:0.5:100"],
            ),
            "suggest, 1,000 candidates": (
                lambda client: client.suggest(cuprate, candidates=1000),
                ["suggest", cuprate, "--candidates", 1000],
            ),
            "decode 1,000 points": (lambda client: client.decode([[0.1, 0.2, 0.3]] * 1000), None),
            f"screen {LARGE:,}": (
                lambda client: client.screen(table, out(".parquet")),
                ["screen", table, "-o", out(".parquet")],
            ),
        }
        clients = {"SDK": qmatlas.Client(model=BUNDLE), "HTTP": qmatlas.Client(server.url)}
        for name, (call, words) in on_a_model.items():
            works = {interface: lambda c=client, call=call: call(c) for interface, client in clients.items()}
            _compare(name, works, words and [*words, "--model", BUNDLE])
        _compare(
            f"featurize {LARGE:,}",
            {"SDK": lambda: qmatlas.featurize(texts)},
            ["featurize", table, "-o", out(".npy")],
        )
        _compare(
            "map 1,000 by xrd",
            {"SDK": lambda: qmatlas.build_map(small, out(), "xrd")},
            ["map", small, "--descriptor", "xrd", "-o", base := out()],
        )
        _compare(
            "place eight on that map",
            {"SDK": lambda: qmatlas.build_map(EXAMPLES, out(), onto=base)},
            ["map", EXAMPLES, "--onto", base, "-o", out()],
        )


def _compare(name, works, words):
    figures = [f"{interface} {[seconds(work) for _ in range(2)][1]:.3g} s" for interface, work in works.items()]
    if words:
        figures.append("command {:.3g} s and {:.2f} GB".format(*command("qmatlas", *words, statuses=(0, 1))))
    show(name, "; ".join(figures))
