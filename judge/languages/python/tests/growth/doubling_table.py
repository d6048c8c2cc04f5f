# growth: n log n
# Builds each level of a sparse table of minima.
def solution(a: list[int]) -> int:
    width = 1
    while width < len(a):
        a = [min(a[i], a[i - width]) for i in range(len(a))]
        width *= 2
    return a[0]
