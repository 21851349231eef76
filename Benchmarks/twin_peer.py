#!/usr/bin/env python3
"""Times Skia's side of one scene in twins/, and prints the result as JSON. everyday.py runs it.

Drawing is recorded into pictures beforehand, so Python and the animation's arithmetic cost Skia
nothing.
"""

import argparse
import json
from pathlib import Path

from skia_peer import Stage
from twins import SCENES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scene", choices=SCENES)
    parser.add_argument("--size", required=True)
    parser.add_argument("--frames", type=int, required=True)
    parser.add_argument("--save-frame", type=Path, help="save a picture as a PNG")
    options = parser.parse_args()
    stage = Stage(*map(int, options.size.split("x")))
    twin = SCENES[options.scene]()
    milliseconds = stage.time(twin.draw, options.frames, twin.background)
    if options.save_frame:
        # This is the moment that `glaze bench` saves, so the two pictures can be compared.
        moment = (options.frames - 1) / 60
        picture = stage.record(lambda canvas: twin.draw(canvas, moment), twin.background)
        stage.surface.getCanvas().drawPicture(picture)
        stage.save(options.save_frame)
    print(json.dumps({"renderer": stage.gl.info["GL_RENDERER"], "skia_ms": milliseconds}))


if __name__ == "__main__":
    main()
