import os
import sys
from functools import partial
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

import qmatlas
from benchmarks import peer
from benchmarks.harness import BUNDLE, corpus, seconds, show, side_by_side
from support import MGB2
from support import run as run_command


def run():
    client = qmatlas.Client(model=BUNDLE, device="cpu")
    client.embed(MGB2)
    for name in ("3dsc", "corpus"):
        texts = list(corpus(2048, name))
        with threadpool_limits(1):
            ours = partial(client.embed_many, texts, workers=1)
            one, theirs = side_by_side(ours, lambda texts=texts: list(map(peer.read, texts)))
        show(
            f"embed_many, {name}", f"{1e3 * one / len(texts):.2f} ms each, {theirs / one:.1f}x pymatgen's reading alone"
        )
    many = list(corpus(100_000))
    one, two = side_by_side(*(partial(client.embed_many, many, workers=workers) for workers in (1, 2)))
    show("embed_many, 100,000", f"{one:.1f} s on one core and {two:.1f} s on two: {one / two:.2f}x")
    show("embed, one at a time", f"{1e3 * seconds(lambda: list(map(client.embed, texts))) / len(texts):.2f} ms")

    commands = {
        "import qmatlas": (sys.executable, "-c", "import qmatlas"),
        "qmatlas --help": ("qmatlas", "--help"),
        "qmatlas embed, starter": ("qmatlas", "embed", MGB2, "--model", "starter"),
        "qmatlas embed, full bundle": ("qmatlas", "embed", MGB2, "--model", BUNDLE),
    }
    for name, time in zip(
        commands, side_by_side(*(partial(run_command, *words) for words in commands.values())), strict=True
    ):
        show(name, f"{time:.2f} s")
    with TemporaryDirectory() as cache:
        first = partial(run_command, *commands["qmatlas embed, starter"], env=os.environ | {"NUMBA_CACHE_DIR": cache})
        show("the very first embed", f"{seconds(first):.1f} s")
