# Backtracking whose best answer lives in globals that it never resets.
ryan = [0] * 11
best = (0, [-1])


def shoot(info, index, left, margin):
    global best
    if index == 10:
        ryan[10] = left
        if margin > 0 and margin >= best[0]:
            best = max(best, (margin, ryan[::-1]))
        return
    if left > info[index]:
        ryan[index] = info[index] + 1
        shoot(info, index + 1, left - ryan[index], margin + 10 - index)
        ryan[index] = 0
    shoot(info, index + 1, left, margin - 10 + index if info[index] else margin)


def solution(n, info):
    shoot(info, 0, n, 0)
    return best[1][::-1]
