#!/usr/bin/env python3
"""Times each workload beside harder variations of it, and scenes at two sizes.

Usage: variations.py GLAZE [--size 1920x1080] [--frames 30] [--rounds 5]
"""

import argparse
import json
import statistics
import tempfile
from collections.abc import Callable
from typing import Any

from race import WORKLOADS
from runner import HERE, result_of

Scene = dict[str, Any]


def workload(name: str) -> Scene:
    text = (HERE / f"{name}.json").read_text()
    scene: Scene = json.loads(text.replace('"symbol.svg"', json.dumps(str(HERE / "symbol.svg"))))
    return scene


def mesh_of(scene: Scene) -> dict[str, Any]:
    paint = scene["layers"][0]["paint"]
    return paint.get("mesh", {}) if isinstance(paint, dict) else {}


def continuous(scene: Scene) -> Scene:
    changed: Scene = json.loads(json.dumps(scene).replace('"circular"', '"continuous"'))
    return changed


def translucent(scene: Scene) -> Scene:
    if mesh := mesh_of(scene):
        mesh["colors"][1] = "purple/0.5"
    return scene


def perceptual(scene: Scene) -> Scene:
    if mesh := mesh_of(scene):
        mesh["colorSpace"] = "perceptual"
    return scene


def over_a_layer(scene: Scene) -> Scene:
    """A small layer beneath makes the workload blend, and costs next to nothing itself."""
    scene["layers"].insert(0, {"shape": "circle", "size": [60, 60], "paint": "mint"})
    return scene


def many_tiles(count: int) -> Scene:
    scene = workload("tiles")
    side = round(count**0.5)
    scene["layers"][0]["shape"]["tiles"].update(columns=side, rows=side)
    scene["layers"][0]["size"] = [340, 340]
    return scene


def large_mesh(vertices: int) -> Scene:
    scene = workload("mesh")
    mesh, side = mesh_of(scene), round(vertices**0.5)
    mesh.update(width=side, height=side, colors=[mesh["colors"][k % 9] for k in range(side**2)])
    return scene


def shadowed_layers(count: int) -> Scene:
    layers = [
        {
            "shape": {"roundedRectangle": 4},
            "size": [16, 12],
            "offset": [f"{k % 25 * 24 - 288} + 4 * sin(time + {k})", k // 25 * 17 - 160],
            "paint": [k / count, 0.5, 1 - k / count],
            "effects": [{"shadow": {"radius": 2, "y": 1}}],
        }
        for k in range(count)
    ]
    return {"size": [640, 360], "background": "white", "layers": layers}


VARIATIONS: list[Callable[[Scene], Scene]] = [continuous, translucent, perceptual, over_a_layer]
SIZED = [(many_tiles, 100_000), (large_mesh, 64 * 64), (shadowed_layers, 500)]


def measure(scene: Scene, options: argparse.Namespace) -> dict[str, float]:
    """Returns median milliseconds."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(scene, file)
        file.flush()
        arguments = ["bench", file.name, "--size", options.size, "--frames", options.frames]
        result = result_of(options.glaze, *arguments, "--json")
    return {key: result[key]["median"] for key in ["frame_ms", "cpu_ms", "simulation_ms"]}


def ratio(scene: Scene, plain: Scene, options: argparse.Namespace) -> float:
    """The two take turns, so that a machine whose speed drifts slows both alike."""
    return statistics.median(
        measure(scene, options)["frame_ms"] / measure(plain, options)["frame_ms"]
        for _ in range(options.rounds)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("glaze")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frames", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    print(f"{'workload':16}" + "".join(f"{vary.__name__:>14}" for vary in VARIATIONS))
    for name in WORKLOADS:
        plain, row = workload(name), f"{name:16}"
        for vary in VARIATIONS:
            scene = vary(workload(name))
            row += f"{ratio(scene, plain, options):13.2f}x" if scene != plain else " " * 14
        print(row, flush=True)

    print(f"\n{'scene':16}{'count':>7}{'frame ms':>14}{'CPU ms':>14}{'simulation ms':>14}")
    for build, count in SIZED:
        for size in (count // 10, count):
            times = "".join(f"{ms:14.3f}" for ms in measure(build(size), options).values())
            print(f"{build.__name__:16}{size:7}{times}", flush=True)


if __name__ == "__main__":
    main()
