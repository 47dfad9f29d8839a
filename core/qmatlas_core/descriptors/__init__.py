"""Descriptors: the fixed-length vectors that stand for a crystal, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from qmatlas_core.arrays import Floats
from qmatlas_core.crystal import Crystal
from qmatlas_core.descriptors import graphlets
from qmatlas_core.elements import SYMBOLS
from qmatlas_core.errors import UsageError


@dataclass(frozen=True)
class Descriptor:
    name: str
    version: int  # raised with any change of value, so that no bundle gets features that it was not trained on
    feature_names: tuple[str, ...]
    compute: Callable[[Sequence[Crystal]], Floats]  # a row for each; one that it cannot hold is a StructureError


def atomic_fractions(crystals: Sequence[Crystal]) -> Floats:
    """Return (n, 118): each element's share of the atoms."""
    amounts = np.array([np.bincount(crystal.numbers, crystal.occupancies, len(SYMBOLS))[1:] for crystal in crystals])
    return np.divide(amounts, amounts.sum(1, keepdims=True))


_ALL = [
    *(
        Descriptor(f"graphlet{order}", 1, graphlets.NAMES[:width], partial(graphlets.graphlets, order=order))
        for order, width in graphlets.WIDTHS.items()
    ),
    Descriptor("composition", 1, SYMBOLS[1:], atomic_fractions),
]
DESCRIPTORS = {descriptor.name: descriptor for descriptor in _ALL}


def descriptor_named(name: str) -> Descriptor:
    if name not in DESCRIPTORS:
        raise UsageError(f"there is no descriptor '{name}'; choose from {', '.join(DESCRIPTORS)}")
    return DESCRIPTORS[name]
