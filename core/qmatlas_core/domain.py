"""Where a bundle's Tc can be trusted, and why not elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from qmatlas_core.arrays import Floats
from qmatlas_core.elements import SYMBOLS

COMPRESSED = 0.8  # of the tightest volume that these elements take at ambient pressure
EXPANDED = 8.0


@dataclass(frozen=True)
class Domain:
    """Limits learned in training. The manifest holds them under the same names."""

    reconstruction_error: float
    distance: float
    disagreement: float
    rare_elements: list[str]
    tight_volumes: list[float]  # Å³ for an atom of each element

    def objections(self, fractions: Floats, volumes: Floats, outputs: Mapping[str, Any]) -> list[list[str]]:
        """Return each structure's reasons to be out of domain. `volumes` (n,) are per atom; `outputs` the graphs'."""
        found: list[list[str]] = [[] for _ in volumes]
        tight = fractions @ self.tight_volumes
        for row in np.flatnonzero(volumes < COMPRESSED * tight):
            found[row].append(
                f"Out of domain: {volumes[row]:.1f} Å³ per atom implies high pressure, since these elements seldom "
                f"pack closer than {tight[row]:.1f} Å³ without it. The model knows ambient pressure only."
            )
        for row in np.flatnonzero(volumes > EXPANDED * tight):
            found[row].append(f"Out of domain: at {volumes[row]:.0f} Å³ per atom, the cell is mostly empty space.")
        rare = fractions[:, [SYMBOLS.index(symbol) - 1 for symbol in self.rare_elements]]
        for row, column in np.argwhere(rare > 0.01):
            found[row].append(f"Out of domain: few labelled compounds contain {self.rare_elements[column]}.")
        for name, reason in _REASONS.items():
            for row in np.flatnonzero(outputs[name] > getattr(self, name)):
                found[row].append(f"Out of domain: {reason}.")
        return found


_REASONS = {
    "reconstruction_error": "the map cannot reproduce this structure's features, so its place there says little",
    "distance": "the composition is far from every labelled one",
    "disagreement": "no labelled compound is a close enough relative for the model's trees to agree on a Tc",
}
