"""How much of a rate, or of a difference between two, may be chance."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z / (trials + _Z**2) * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max(middle - half, 0), min(middle + half, 1)


def mcnemar(only_first: int, only_second: int) -> float:
    """The two-sided p-value of McNemar's exact test, from the pairs in which just one side succeeded."""
    pairs = only_first + only_second
    tail = sum(math.comb(pairs, count) for count in range(min(only_first, only_second) + 1))
    return min(2 * tail / (1 << pairs), 1)
