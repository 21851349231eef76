#!/usr/bin/env python3
"""Times Glaze on ordinary scenes, beside the calls that a Skia user would make.

    everyday.py GLAZE [NAME ...] [--size 1920x1080] [--frames 12] [--rounds 2] [--png DIR]

A name is a suite or one of its scenes; they are in twins/. The two sides take turns, and each
keeps its best round. Exits 0 when every suite meets its goal. A goal for the geometric mean counts
only when the whole suite is run.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from runner import HERE, finish, option_parser, take_turns
from skia_peer import WARM_UP
from twins import SCENES, SUITES
from twins.suite import Suite

NAMES = [*(suite.name for suite in SUITES), *SCENES]


def race(name: str, options: argparse.Namespace) -> tuple[float, float, str]:
    """Returns Glaze's and Skia's best median milliseconds a frame, and the renderer."""
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, f"{name}.json")
        SCENES[name]().write(scene)
        bench = [scene, "--warm-up", WARM_UP]
        peer = [HERE / "twin_peer.py", name]
        if options.png:
            options.png.mkdir(parents=True, exist_ok=True)
            bench += ["--save-frame", options.png / f"{name}-glaze.png"]
            peer += ["--save-frame", options.png / f"{name}-skia.png"]
        turns = take_turns(options, bench, peer)
    ours = min(glaze for glaze, _ in turns)
    theirs = min(skia["skia_ms"] for _, skia in turns)
    return ours, theirs, turns[0][1]["renderer"]


def run_suite(suite: Suite, names: list[str], options: argparse.Namespace) -> list[str]:
    """Prints a table of these scenes of the suite, and returns what is short of its goal."""
    print(f"{suite.name:20}{'Glaze ms':>11}{'Skia ms':>11}{'vs Skia':>11}")
    leads = {}
    for name in names:
        ours, theirs, renderer = race(name, options)
        leads[name] = theirs / ours
        print(f"{name:20}{ours:11.2f}{theirs:11.2f}{leads[name]:10.2f}x", flush=True)
    mean, worst = statistics.geometric_mean(leads.values()), min(leads, key=leads.__getitem__)
    mean_goal = suite.mean_goal if len(names) == len(suite.scenes) else None
    print(
        f"{suite.name}: {mean:.2f}x in the geometric mean"
        + (f" (goal {mean_goal}x)" if mean_goal else "")
        + f", and {leads[worst]:.2f}x at worst, in {worst} (goal {suite.goal}x),"
        + f" on {renderer} at {options.size}\n",
        flush=True,
    )
    short = [name for name, lead in leads.items() if lead < suite.goal]
    if mean_goal and mean < mean_goal:
        short.append(f"the geometric mean of {suite.name}")
    return short


def main() -> None:
    parser = option_parser(__doc__, NAMES, frames=12, rounds=2)
    parser.add_argument("--png", type=Path, help="save each side's picture of one moment here")
    options = parser.parse_intermixed_args()
    wanted = options.names or NAMES
    short = []
    for suite in SUITES:
        if names := [name for name in suite.scenes if name in wanted or suite.name in wanted]:
            short += run_suite(suite, names, options)
    finish(short)


if __name__ == "__main__":
    main()
