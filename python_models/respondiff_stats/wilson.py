"""Wilson's interval, for the mean of anything that runs from 0 to 1."""

from typing import Any

import numpy as np

from respondiff_stats.finding import ROUNDING_ERROR, Z_95

HANDFUL = 5


def wilson(p: Any, reach: Any, effective_n: Any) -> tuple[Any, Any]:
    """From a symmetric interval's half width, which is too narrow for a rare answer that is rarer
    still in the sample."""
    spread = abs(p * (1 - p))
    # The usual z² / n, where n is that of a simple sample as precise as this one.
    k = reach**2 / np.maximum(spread, ROUNDING_ERROR)
    # A handful of cases cannot show that it is more precise than its weights alone make it.
    k = np.maximum(k, (spread * effective_n < HANDFUL) * Z_95**2 / effective_n)
    middle, half = (p + k / 2) / (1 + k), np.sqrt(k * spread + k**2 / 4) / (1 + k)
    return np.minimum(middle - half, p), np.maximum(middle + half, p)


def reach_within(p: Any, half_width: float) -> Any:
    """The symmetric half width at which Wilson's interval has that one."""
    spread, square = abs(p * (1 - p)), half_width**2
    a, b = 1 / 4 - square, spread - 2 * square
    return np.sqrt(spread * (np.sqrt(b**2 + 4 * a * square) - b) / (2 * a))
