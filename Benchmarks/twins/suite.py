"""A twin is one scene for both renderers, and a suite is a set of twins with a goal."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import skia
from skia_peer import CANVAS_H, CANVAS_W, Draw

from .parts import WHITE, Layer, hex_of


@dataclass
class Twin:
    """Glaze's layers, and a function that draws the same with Skia at a time in seconds."""

    layers: list[Layer]
    draw: Draw
    background: int = WHITE
    # The layers name these as files. No two twins use one name, so they can share a folder.
    pictures: dict[str, skia.Image] = field(default_factory=dict)

    def write(self, path: Path) -> None:
        """Writes Glaze's scene file, with its pictures beside it."""
        scene = {"size": [CANVAS_W, CANVAS_H], "background": hex_of(self.background)}
        path.write_text(json.dumps({**scene, "layers": self.layers}))
        for name, picture in self.pictures.items():
            picture.save(str(path.with_name(name)), skia.kPNG)


@dataclass
class Suite:
    """The goals are multiples of Skia's speed: on each scene, and in their geometric mean."""

    name: str
    goal: float
    mean_goal: float | None = None
    scenes: dict[str, Callable[[], Twin]] = field(default_factory=dict)

    def scene(self, build: Callable[[], Twin]) -> Callable[[], Twin]:
        """Adds a function to the suite, under its name with hyphens for underscores."""
        self.scenes[build.__name__.replace("_", "-")] = build
        return build
