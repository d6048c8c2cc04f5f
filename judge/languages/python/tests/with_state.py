# A knapsack over arrows, whose table is a global that it never resets. An entry holds the points
# gained, and below them four bits for the arrows in each ring, from ring 0 on.
best = []


def solution(n, info):
    best.extend([spare << 40 for spare in range(n + 1)])
    at_stake = 0
    for ring in range(1, 11):
        cost = info[10 - ring] + 1
        hers = ring if cost > 1 else 0
        at_stake += hers
        gain = (ring + hers) << 44 | cost << 4 * (10 - ring)
        for arrows in range(n, cost - 1, -1):
            if best[arrows - cost] + gain > best[arrows]:
                best[arrows] = best[arrows - cost] + gain
    return [best[n] >> 4 * i & 15 for i in range(11)] if best[n] >> 44 > at_stake else [-1]
