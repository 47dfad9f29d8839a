"""From the distribution that a Tc graph predicts to the figures of a result.

y = ln(1 + Tc) is 0 with probability 1 − p. Otherwise it has a centre, and a logistic tail of its own width on each side.
"""

import numpy as np

from qmatlas_core.arrays import Floats

CEILING = np.log1p(300.0)  # a tail in the logarithm would otherwise reach thousands of K


def tc_figures(distribution: Floats) -> dict[str, Floats]:
    """Take (n, 5): p, centre, lower width, upper width, and the calibrated share to leave out at each end of `tc`."""
    p, centre, below, above, tail = distribution.astype(float).T

    def quantile(level: Floats | float) -> Floats:
        logit = np.log(level / (1 - level))
        return np.expm1(np.clip(centre + np.where(logit < 0, below, above) * logit, 0, CEILING))

    def overall(level: Floats) -> Floats:
        within = 1 - (1 - level) / np.maximum(p, 1e-9)
        return np.where(within > 0, quantile(np.maximum(within, 1e-9)), 0.0)

    tc = np.expm1(p * centre)
    return {
        "p_superconductor": p,
        "tc_if_superconducting": np.expm1(centre),
        "tc_if_superconducting_low": quantile(0.05),
        "tc_if_superconducting_high": quantile(0.95),
        "tc": tc,
        "tc_low": np.minimum(overall(tail), tc),
        "tc_high": np.maximum(overall(1 - tail), tc),
    }
