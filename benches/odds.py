"""Times dyce on the exact damage of a blow, for each pair of ratings in the JSON argument.

Prints the best lap in nanoseconds a blow, and each blow's odds in millionths.
"""

import json
import sys
import time

from dyce import H, P
from dyce.h import aggregate_weighted

# What does not depend on the ratings is worked out beforehand, off the clock.
D100 = H(100)
ROLLED = (2 @ P(10)).at(0) * 5
BY_STEPS = [0, ROLLED - 3, ROLLED - 3, ROLLED, ROLLED]


def degrees(rating):
    def grade(face):
        if face > rating:
            return 0
        return 1 + (2 * face <= rating) + (5 * face <= rating) + (10 * face <= rating)

    return D100.apply(grade)


def damage(attack, dodge):
    steps = degrees(attack).apply(lambda ours, theirs: max(ours - theirs, 0), degrees(dodge))
    return aggregate_weighted((BY_STEPS[step], ways) for step, ways in steps.items())


ratings = json.loads(sys.argv[1])
laps = []
for _ in range(30):
    start = time.perf_counter_ns()
    odds = [damage(*pair) for pair in ratings]
    laps.append((time.perf_counter_ns() - start) / len(ratings))

millionths = [[[hp, ways * 10**6 // it.total] for hp, ways in it.items() if ways] for it in odds]
json.dump({"nanoseconds": min(laps), "odds": millionths}, sys.stdout)
