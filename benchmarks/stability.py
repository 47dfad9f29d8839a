from dataclasses import replace

import numpy as np

import qmatlas
from benchmarks.harness import BUNDLE, corpus, show


def run():
    client, generator = qmatlas.Client(model=BUNDLE), np.random.default_rng(0)
    crystals = list(map(qmatlas.read_structure, corpus(3000, "3dsc")))

    def jittered(crystal):
        shifts = generator.normal(0, 0.02, crystal.positions.shape) @ np.linalg.inv(crystal.lattice)
        return replace(crystal, positions=(crystal.positions + shifts) % 1)

    def short(crystal):
        emptier = crystal.numbers == generator.choice(crystal.numbers)
        return replace(crystal, occupancies=crystal.occupancies * np.where(emptier, 0.99, 1))

    changes = {
        "1.5% strain": lambda crystal: replace(crystal, lattice=crystal.lattice * generator.choice([0.985, 1.015])),
        "0.02 Å jitter": jittered,
        "one element's occupancy times 0.99": short,
    }
    before = qmatlas.to_frame(client.embed_many(crystals))
    for name, change in changes.items():
        moved = (
            qmatlas.to_frame(client.embed_many(map(change, crystals)))[["tc", "map_tc"]] - before[["tc", "map_tc"]]
        ).abs()
        within = (moved["tc"] <= np.maximum(1, 0.15 * before["tc"])).mean()
        tc, map_tc = moved.quantile(0.95)
        show(name, f"95th percentile {tc:.2f} K in tc and {map_tc:.2f} K in map_tc; {within:.1%} within 15% or 1 K")
