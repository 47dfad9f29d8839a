"""Atom-specific persistent homology: the barcodes of the atoms around a site of each element."""

from functools import partial
from itertools import product

import numpy as np

from qmatlas_core.arrays import Floats
from qmatlas_core.crystal import Crystal
from qmatlas_core.descriptors import Descriptor, row_by_row
from qmatlas_core.elements import ELECTRONEGATIVITY, SYMBOLS
from qmatlas_core.errors import StructureError
from qmatlas_core.extras import needing
from qmatlas_core.neighbours import Crowded, neighbour_list
from qmatlas_core.occupants import commonest_elements

with needing("train"):
    import gudhi

OWN_REACH, ALL_REACH = 8.0, 5.0  # Å: of the cloud of the site's own element, and of the cloud of all atoms
SHORTEST = 0.02  # Å; a shorter bar is rounding
MOST_POINTS = 2000

_CENTRES = ("mean", "cation", "anion")  # over the elements by share; the least electronegative; the most
_QUANTITIES = ("death0", "birth1", "death1", "life1", "birth2", "death2", "life2")
_NAMES = tuple(map(":".join, product(_CENTRES, ("all", "own"), _QUANTITIES, ("mean", "std", "min", "max", "sum"))))


def topology(crystal: Crystal, reach: float = ALL_REACH, centres: int = 1) -> Floats:
    """Return (210,) in Å. A mixed site counts as its commonest element.

    An element's sites are ranked by how crowded they are, and `centres` of them are taken evenly along that ranking,
    so that no choice depends on the cell or on the order of the sites.
    """
    numbers = commonest_elements(crystal)
    try:
        first, others, vectors = neighbour_list(crystal.lattice, crystal.positions, np.full(len(numbers), OWN_REACH))
    except Crowded:
        raise StructureError("the sites are too many or too crowded for their topology") from None
    owners = np.repeat(np.arange(len(numbers)), np.diff(first))
    crowding = np.bincount(owners, numbers[others] * (OWN_REACH - vectors[:, 3]) ** 2, len(numbers))
    elements = sorted(np.unique(numbers).tolist(), key=lambda number: ELECTRONEGATIVITY[SYMBOLS[number]])
    found = []
    for element in elements:
        sites = np.flatnonzero(numbers == element)
        picked = sites[np.argsort(crowding[sites])][((np.arange(centres) + 0.4999) / centres * len(sites)).astype(int)]
        _, distinct, counts = np.unique(crowding[picked].round(3), return_index=True, return_counts=True)
        each = []
        for site in picked[distinct]:
            cloud, own = (
                vectors[first[site] : first[site + 1]],
                numbers[others[first[site] : first[site + 1]]] == element,
            )
            each.append(
                np.r_[
                    barcode_statistics(cloud[cloud[:, 3] < reach, :3], reach),
                    barcode_statistics(cloud[own, :3], OWN_REACH),
                ]
            )
        found.append(counts @ np.array(each) / centres)
    return np.concatenate([np.bincount(numbers)[elements] @ np.array(found) / len(numbers), found[0], found[-1]])


def barcode_statistics(neighbours: Floats, reach: float) -> Floats:
    """Return (35,) for the alpha complex of the origin and its neighbours. Bars are in diameters, as bonds are."""
    if len(neighbours) > MOST_POINTS:
        raise StructureError(f"a site has more than {MOST_POINTS:,} others within {reach:g} Å")
    tree = gudhi.AlphaComplex(points=np.vstack([np.zeros(3), neighbours]), precision="safe").create_simplex_tree()
    tree.compute_persistence(2)
    statistics = []
    for dimension in range(3):
        births, deaths = 2 * np.sqrt(np.reshape(tree.persistence_intervals_in_dimension(dimension), (-1, 2))).T
        # Flat slivers on the cloud's surface die far outside it, and say nothing of the crystal.
        real = (deaths - births > SHORTEST) & (deaths < 2 * reach)
        for values in (births[real], deaths[real], (deaths - births)[real]) if dimension else (deaths[real],):
            statistics += (
                [values.mean(), values.std(), values.min(), values.max(), values.sum()] if len(values) else [0] * 5
            )
    return np.array(statistics)


DESCRIPTORS = {"topology": Descriptor("topology", 1, _NAMES, partial(row_by_row, topology))}
