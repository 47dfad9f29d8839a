"""Sources to a feature matrix. Training and inference both get their features here."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from qmatlas_core.arrays import Floats
from qmatlas_core.crystal import Crystal
from qmatlas_core.descriptors import Descriptor
from qmatlas_core.errors import StructureError
from qmatlas_core.reading import read_all
from qmatlas_core.reading.sources import Source
from qmatlas_core.results import Failure


@dataclass(frozen=True)
class Described:
    entries: list[Crystal | Failure]  # one for each structure, in input order
    matrix: Floats  # (crystals, d) float32; failures have no row

    @property
    def crystals(self) -> list[Crystal]:
        return [entry for entry in self.entries if isinstance(entry, Crystal)]

    @property
    def failures(self) -> list[Failure]:
        return [entry for entry in self.entries if isinstance(entry, Failure)]


def describe(sources: Iterable[Source], descriptor: Descriptor) -> Described:
    entries = [entry for source in sources for entry in read_all(source)]
    matrix, count = np.empty((len(entries), len(descriptor.feature_names)), np.float32), 0
    for index, entry in enumerate(entries):
        if isinstance(entry, Crystal):
            try:
                matrix[count] = descriptor.compute(entry)
                count += 1
            except StructureError as error:
                entries[index] = Failure.of(entry.source, entry.block, error)
    return Described(entries, matrix[:count])
