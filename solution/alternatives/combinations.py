# Approach 5. Give each arrow a ring, as a combination with repetition: up to 184,756 of them. In
# ascending order, those with more low arrows come first, so the first best one wins its ties.
from itertools import combinations_with_replacement


def solution(n: int, info: list[int]) -> list[int]:
    apeach = info[::-1]
    # A ring that Ryan takes from Apeach counts twice.
    gain = [ring * (2 if apeach[ring] else 1) for ring in range(11)]

    def total_gain(rings: tuple[int, ...]) -> int:
        return sum([gain[ring] for ring in set(rings) if rings.count(ring) > apeach[ring]])

    best = max(combinations_with_replacement(range(11), n), key=total_gain)
    if total_gain(best) <= sum(ring for ring in range(11) if apeach[ring]):
        return [-1]
    return [best.count(ring) for ring in range(10, -1, -1)]
