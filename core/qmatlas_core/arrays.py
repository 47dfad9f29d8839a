"""Array types, and the decorator that compiles a kernel."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile on first use, keep the machine code on disk, and run without the GIL.

    `fastmath` lets sums and extremes use vector instructions. In return, a kernel must get finite numbers only.
    """
    return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)(function))
