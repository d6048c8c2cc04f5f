# growth: n^2
# Counts the different numbers, with a list in place of a set.
def solution(a: list[int]) -> int:
    seen = []
    for number in a:
        if number not in seen:
            seen.append(number)
    return len(seen)
