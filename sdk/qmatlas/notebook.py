"""Results as pictures."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from qmatlas.client import Client
from qmatlas_core.errors import UsageError
from qmatlas_core.results import Failure, Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def plot(results: Result | Iterable[Result | Failure], client: Client | None = None) -> Figure:
    """Draw results over the map of the model that gave them. For one that is not this project's, give its client."""
    listed = [one for one in ([results] if isinstance(results, Result) else results) if isinstance(one, Result)]
    if len({result.model.hash for result in listed}) != 1:
        raise UsageError("a plot needs at least one result, and all from one model")
    return (client or Client(model=listed[0].model.hash)).plot(listed)
