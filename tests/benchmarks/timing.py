from statistics import median
from time import perf_counter


def side_by_side(contenders, rounds):
    """Each contender's median seconds. They take turns, so that a busy moment slows them all alike."""
    times = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, run in contenders.items():
            start = perf_counter()
            run()
            times[name].append(perf_counter() - start)
    return {name: median(taken[1:]) for name, taken in times.items()}
