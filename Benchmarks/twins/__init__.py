"""Scenes that are written twice: as Glaze's layers, and as the calls that a Skia user would make.

To add one, write a function that returns a `Twin` in a suite's module, under `@SUITE.scene`. Then
check with `everyday.py GLAZE NAME --png DIR` that both sides draw the same picture.
"""

from . import compositing, everyday, more

SUITES = [everyday.SUITE, compositing.SUITE, more.SUITE]
SCENES = {name: build for suite in SUITES for name, build in suite.scenes.items()}
