from pathlib import Path
from tempfile import TemporaryDirectory

import joblib
import numpy as np

from benchmarks import peer
from benchmarks.harness import BUNDLE, command, corpus, seconds, show, write_parquet

PEER_SAMPLE = 10_000  # it would take a quarter of an hour for all of them


def run():
    with TemporaryDirectory() as scratch:
        size = sum(1 for _ in corpus(None))
        source = write_parquet(Path(scratch, "in.parquet"), corpus(None))
        ours, peak = command(
            "qmatlas", "screen", source, "-o", Path(scratch, "out.parquet"), "--model", BUNDLE, statuses=(0, 1)
        )
    model, texts = peer.train(), list(corpus(PEER_SAMPLE))
    with joblib.Parallel(-1) as parallel:
        parts = [texts[start :: joblib.cpu_count()] for start in range(joblib.cpu_count())]
        parallel(joblib.delayed(peer.predict)(model, part[:50]) for part in parts)  # its start is not counted; ours is
        theirs = seconds(lambda: np.concatenate(parallel(joblib.delayed(peer.predict)(model, part) for part in parts)))
    ratio = (size / ours) / (PEER_SAMPLE / theirs)
    show(
        f"the corpus, {size:,} structures",
        f"{ours:.0f} s, {size / ours:,.0f} a second, {peak:.2f} GB, {ratio:.1f}x the peer",
    )
