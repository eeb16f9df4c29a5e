"""Run the measures named, or all of them. Everything stays on loopback, and ends by itself."""

import argparse

from benchmarks import balance, duels, growth, offline, online, scaling, weight

MEASURES = {
    measure.__name__: measure
    for measure in (
        *(offline.odds, offline.puzzles, offline.upload, offline.refusals, offline.check),
        offline.lab,
        *(duels.duels, balance.balance),
        *(online.start, online.classroom, online.bell, online.fights, online.school, online.memory),
        *(scaling.replicas, weight.weight, growth.growth),
    )
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
names = parser.parse_args().names
if unknown := set(names) - MEASURES.keys():
    parser.error(f"unknown measure: {', '.join(unknown)}")
for name in names or MEASURES:
    for line in MEASURES[name]():
        print(line, flush=True)
