#!/usr/bin/env python3
"""Times whole glaze commands, from start to exit.

    commands.py GLAZE [NAME ...] [--size 1920x1080] [--frames 120] [--rounds 3]

first-render   A picture drawn with Mesa's shader cache off, as on a first run. The goal is a
               median under 150 ms.
mp4-loop       A video, beside ffmpeg alone encoding the same frames with the same arguments. The
               goal is at most 1.2 times ffmpeg's time. The options apply to this one, whose raw
               frames take 1 GB of the temporary folder by default.

Exits 0 when each goal is met.
"""

import argparse
import filecmp
import os
import shlex
import statistics
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from runner import finish, option_parser, output_of

FIRST_RENDER_RUNS = 9
FIRST_RENDER_GOAL_MS = 150
MP4_GOAL = 1.2


def seconds_of(*command: object, settings: Mapping[str, str] | None = None) -> float:
    start = time.perf_counter()
    output_of(*command, settings=settings)
    return time.perf_counter() - start


def first_render(options: argparse.Namespace, folder: Path) -> bool:
    """Returns whether the goal is met."""
    command = [options.glaze, "render", "depth", "-o", folder / "depth.png"]
    milliseconds = 1000 * statistics.median(
        seconds_of(*command, settings={"MESA_SHADER_CACHE_DISABLE": "true"})
        for _ in range(FIRST_RENDER_RUNS)
    )
    print(
        f"first-render: {milliseconds:.0f} ms with the shader cache off"
        f" (goal under {FIRST_RENDER_GOAL_MS} ms)",
        flush=True,
    )
    return milliseconds < FIRST_RENDER_GOAL_MS


def ffmpeg_arguments(command: list[object], folder: Path) -> list[str]:
    """Returns what a glaze command passes to ffmpeg, by running it with a stand-in for ffmpeg."""
    record, stand_in = folder / "arguments", folder / "ffmpeg"
    # The stand-in reads every frame, because glaze fails if its encoder stops early.
    stand_in.write_text(
        f"#!/bin/sh\nprintf '%s\\n' \"$@\" > {shlex.quote(str(record))}\nexec cat > /dev/null\n"
    )
    stand_in.chmod(0o755)
    output_of(*command, settings={"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"})
    return record.read_text().splitlines()


def mp4_loop(options: argparse.Namespace, folder: Path) -> bool:
    """Returns whether the goal is met. The two take turns, and each keeps its best round."""
    frames, our_video, their_video = folder / "flow.raw", folder / "a.mp4", folder / "b.mp4"
    duration = options.frames / 60
    render = [options.glaze, "render", "flow", "--size", options.size, "--duration", duration]
    output_of(*render, "-o", frames)
    glaze = [*render, "-o", our_video]
    # Those arguments have ffmpeg read standard input and write to descriptor 3.
    redirections = f"< {shlex.quote(str(frames))} 3> {shlex.quote(str(their_video))}"
    ffmpeg = f"exec ffmpeg {shlex.join(ffmpeg_arguments(glaze, folder))} {redirections}"
    rounds = [(seconds_of(*glaze), seconds_of("sh", "-c", ffmpeg)) for _ in range(options.rounds)]
    if not filecmp.cmp(our_video, their_video, shallow=False):
        sys.exit("glaze and ffmpeg alone wrote different videos, so their times do not compare")
    ours, theirs = (min(column) for column in zip(*rounds))
    print(
        f"mp4-loop: {ours:.2f} s for {options.frames} frames at {options.size}, and {theirs:.2f} s"
        f" for ffmpeg alone: {ours / theirs:.2f}x (goal at most {MP4_GOAL}x)",
        flush=True,
    )
    return bool(ours <= MP4_GOAL * theirs)


MEASURES = {"first-render": first_render, "mp4-loop": mp4_loop}


def main() -> None:
    options = option_parser(__doc__, MEASURES, frames=120, rounds=3).parse_intermixed_args()
    with tempfile.TemporaryDirectory() as folder:
        names = options.names or MEASURES
        short = [name for name in names if not MEASURES[name](options, Path(folder))]
    finish(short)


if __name__ == "__main__":
    main()
