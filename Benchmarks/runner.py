"""What the benchmark scripts share: their options, running each side, and the verdict."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

HERE = Path(__file__).resolve().parent
# The glaze command sets these for itself, so Skia gets them too.
ALLOCATOR = {"MALLOC_TRIM_THRESHOLD_": str(32 << 20), "MALLOC_MMAP_THRESHOLD_": str(4 << 20)}


def option_parser(
    about: str | None, names: Collection[str], frames: int | None, rounds: int | None
) -> argparse.ArgumentParser:
    """Returns the options that every script takes. `names` are the things that it can time."""

    def known(name: str) -> str:
        if name not in names:
            raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(names)}")
        return name

    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("glaze", help="a release build of the glaze command")
    parser.add_argument("names", nargs="*", type=known, help=f"any of {', '.join(names)}")
    parser.add_argument("--size", default="1920x1080", help="a frame's width and height in pixels")
    parser.add_argument("--frames", type=int, default=frames, help="frames to time in a round")
    parser.add_argument("--rounds", type=int, default=rounds, help="turns that each side takes")
    return parser


def output_of(*command: object, settings: Mapping[str, str] | None = None) -> bytes:
    """Runs a command with `settings` added to its environment, and exits if it fails."""
    words = [str(word) for word in command]
    environment = {**os.environ, **(settings or {})}
    try:
        run = subprocess.run(words, stdout=subprocess.PIPE, env=environment, check=False)
    except OSError as error:
        sys.exit(f"cannot run {words[0]}: {error.strerror}")
    if run.returncode:
        sys.exit(f"{words[0]} exited with {run.returncode}")
    return run.stdout


def result_of(*command: object) -> Any:
    """Runs one side of a benchmark, and returns the JSON on the last line that it prints."""
    return json.loads(output_of(*command, settings=ALLOCATOR).splitlines()[-1])


def take_turns(
    options: argparse.Namespace, bench: Sequence[object], peer: Sequence[object]
) -> list[tuple[float, Any]]:
    """Returns Glaze's median milliseconds a frame, and Skia's result, for each round.

    `bench` holds the arguments of `glaze bench`, and `peer` a script that times Skia and its
    arguments. They take turns, so that a machine whose speed drifts slows both alike. Each turn
    is a new process, because malloc reads its settings only when a process starts.
    """
    common = ["--size", options.size, "--frames", options.frames]
    scale = int(options.size.split("x")[1]) / 360
    rounds = []
    for _ in range(options.rounds):
        ours = result_of(options.glaze, "bench", *bench, *common, "--scale", scale, "--json")
        skia = result_of(sys.executable, *peer, *common)
        if ours["renderer"] != skia["renderer"]:
            sys.exit(f"different drivers: {ours['renderer']} and {skia['renderer']}")
        rounds.append((ours["frame_ms"]["median"], skia))
    return rounds


def finish(short: Sequence[str]) -> NoReturn:
    """Exits with 0 if nothing was short of its goal, and otherwise names what was."""
    sys.exit(f"short of the goal: {', '.join(short)}" if short else 0)
