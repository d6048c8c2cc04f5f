def sweep(solve):
    def spread(n, info, left):
        if len(info) == 10:
            return solve(n, info + [left])[0]
        return sum([spread(n, info + [count], left - count) for count in range(left + 1)])

    for n in range(1, 11):
        print(spread(n, [], n))


sweep(solution)
