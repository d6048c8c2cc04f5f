# growth: n^3
# Tries every triple.
def solution(a: list[int]) -> int:
    return sum(x + y > z for x in a for y in a for z in a)
