# growth: sqrt n
# Adds one number of each block, with blocks of sqrt n.
import math


def solution(a: list[int]) -> int:
    return sum(pow(a[i] | 1, 65537, 1_000_003) for i in range(0, len(a), math.isqrt(len(a))))
