# growth: 2^n
# Tries both signs for every number.
def solution(a: list[int]) -> int:
    def ways(index: int, total: int) -> int:
        if index == len(a):
            return int(total == 0)
        return ways(index + 1, total + a[index]) + ways(index + 1, total - a[index])

    return ways(0, 0)
