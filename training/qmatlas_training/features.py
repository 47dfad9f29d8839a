"""A data set's feature matrix on disk: a float32 .npy for each shard, and a table with a row for each of their rows."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import pandas as pd

from qmatlas_core.arrays import Floats, Ints
from qmatlas_core.batches import map_chunks
from qmatlas_core.descriptors import Descriptor
from qmatlas_core.featurizing import describe
from qmatlas_core.formulas import chemical_system, composition_key
from qmatlas_registry.datasets import Dataset, read_shard

_COLUMNS = ["id", "formula", "key", "system", "sites", "volume_per_atom", "shard"]


def write_features(dataset: Dataset, descriptor: Descriptor, sample: float, folder: Path) -> None:
    """Describe the share `sample` of a data set's structures, chosen by id. Unreadable ones go to rejected.csv."""
    folder.mkdir(parents=True)
    rows, rejected = [], []
    for shard in dataset.shards:
        sources = [named for named in read_shard(shard) if zlib.crc32(named.name[::-1].encode()) < sample * 2**32]
        matrices = [np.empty((0, len(descriptor.feature_names)), np.float32)]
        for described in map_chunks(partial(describe, descriptor=descriptor), sources):
            matrices.append(described.matrix)
            rejected += [(failure.source, str(failure.error)) for failure in described.failures]
            for crystal in described.crystals:
                amounts = crystal.composition
                identity = crystal.source, crystal.formula, composition_key(amounts), chemical_system(amounts)
                rows.append((*identity, len(crystal.positions), crystal.volume / sum(amounts.values()), shard.stem))
        np.save(folder / f"{shard.stem}.npy", np.concatenate(matrices))
    pd.DataFrame(rows, columns=_COLUMNS).to_csv(folder / "structures.csv", index=False, lineterminator="\n")
    pd.DataFrame(rejected, columns=["id", "error"]).to_csv(folder / "rejected.csv", index=False, lineterminator="\n")


@dataclass(frozen=True)
class Features:
    """The matrices of several data sets, end to end. They are read a shard at a time."""

    folders: Sequence[Path]

    @cached_property
    def table(self) -> pd.DataFrame:
        """Has the columns that `write_features` wrote, and `dataset`."""
        tables = [
            pd.read_csv(folder / "structures.csv", keep_default_na=False, dtype={"id": str}).assign(dataset=folder.name)
            for folder in self.folders
        ]
        return pd.concat(tables, ignore_index=True)

    def shards(self) -> Iterator[tuple[slice, Floats]]:
        """Yield each shard's rows in `table`, and its matrix."""
        start = 0
        for folder in self.folders:
            for path in sorted(folder.glob("*.npy")):
                matrix = np.load(path)
                if len(matrix):
                    yield slice(start, start + len(matrix)), matrix
                start += len(matrix)

    def take(self, rows: Ints) -> Floats:
        """Return the features (len(rows), d) of rows of `table`."""
        pieces, order = [], np.argsort(rows)
        for span, matrix in self.shards():
            pieces.append(matrix[rows[order][(rows[order] >= span.start) & (rows[order] < span.stop)] - span.start])
        return np.concatenate(pieces)[np.argsort(order)]
