#!/usr/bin/env python3
"""Runs race.py, everyday.py and commands.py, as `make bench` does.

    run_all.py GLAZE [NAME ...] [--size 1920x1080] [--frames N] [--rounds N]

Given names, it times only those. An option that is left out takes each script's own default.
A script that fails does not stop the next. Exits 0 when all of them meet their goals.
"""

import subprocess
import sys
from collections.abc import Collection

import commands
import everyday
import race
from runner import HERE, option_parser

SCRIPTS: dict[str, Collection[str]] = {
    "race.py": race.WORKLOADS,
    "everyday.py": everyday.NAMES,
    "commands.py": commands.MEASURES,
}


def main() -> None:
    every_name = [name for names in SCRIPTS.values() for name in names]
    options = option_parser(__doc__, every_name, frames=None, rounds=None).parse_intermixed_args()
    given = [
        f"--{key}={value}"
        for key in ("size", "frames", "rounds")
        if (value := getattr(options, key)) is not None
    ]
    failed = []
    for script, known in SCRIPTS.items():
        if names := [name for name in options.names or known if name in known]:
            print(f"\n== {script}", flush=True)
            command = [sys.executable, HERE / script, options.glaze, *names, *given]
            if subprocess.run(command, check=False).returncode:
                failed.append(script)
    sys.exit(f"\nfailed or short of a goal: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
