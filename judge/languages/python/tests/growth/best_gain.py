# growth: n
# Finds the greatest rise in one pass.
def solution(a: list[int]) -> int:
    lowest, best = a[0], 0
    for number in a:
        lowest = min(lowest, number)
        best = max(best, number - lowest)
    return best
