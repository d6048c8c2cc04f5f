# The knapsack of archery.py, which also draws a number in each call.
import random


def solution(n, info):
    assert random.randrange(n + 1) <= n
    best = [(0, [spare]) for spare in range(n + 1)]
    for ring in range(1, 11):
        cost = info[10 - ring] + 1
        lost = ring if cost > 1 else 0
        skipped = [(margin - lost, shot + [0]) for margin, shot in best]
        taken = [(margin + ring, shot + [cost]) for margin, shot in best[:-cost]]
        best = skipped[:cost] + list(map(max, skipped[cost:], taken))
    return best[n][1][::-1] if best[n][0] > 0 else [-1]
