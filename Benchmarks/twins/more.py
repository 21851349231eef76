"""Ten scenes from apps and motion graphics, each of which stresses something else."""

import math

import skia
from skia_peer import LINEAR

from .parts import (
    ACCENTS,
    BLACK,
    BLUE,
    FULL,
    GRAY,
    GREEN,
    ORANGE,
    PALE,
    PINK,
    PURPLE,
    WHITE,
    Label,
    Layer,
    X,
    Y,
    blurred,
    box,
    circle,
    faded,
    gradient,
    hex_of,
    landscape,
    linear,
    rounded,
    scale_about,
    shadow,
    smooth,
    stroke,
    turn_in_space,
)
from .suite import Suite, Twin

SUITE = Suite("more", goal=1.25)
ROUND_CAP = skia.Paint.kRound_Cap


@SUITE.scene
def scrolling_list() -> Twin:
    """Thirty shadowed rows with text, which move together and are mostly out of view."""
    count, shade = 30, faded(BLACK, 0.15)

    def labels(i: int) -> list[Label]:
        return [
            Label(f"Message {i + 1}", 15, BLACK, -210, -9, bold=True, leading=True),
            Label(f"The build finished in {31 + 7 * i} seconds", 12, GRAY, -210, 11, leading=True),
            Label(f"9:{10 + i}", 12, GRAY, 245, -9),
        ]

    def row(i: int) -> Layer:
        card = rounded(560, 56, 12, paint="white", effects=[shadow(4, shade, y=2)])
        avatar = circle(38, paint=hex_of(ACCENTS[i % 5]), offset=[-245, 0])
        return {"layers": [card, avatar, *(label.layer() for label in labels(i))]}

    rows = {
        "stack": "vertical",
        "spacing": 10,
        "offset": [0, "400 * sin(time / 2)"],
        "layers": [row(i) for i in range(count)],
    }

    def draw(canvas: skia.Canvas, t: float) -> None:
        for i in range(count):
            canvas.save()
            canvas.translate(0, 66 * (i - (count - 1) / 2) + 400 * math.sin(t / 2))
            # A list skips the rows that are out of view. The margin is for the shadow.
            if not canvas.quickReject(box(560, 56).makeOutset(14, 14)):
                canvas.drawRoundRect(box(560, 56, y=2), 12, 12, blurred(4, shade))
                canvas.drawRoundRect(box(560, 56), 12, 12, smooth(Color=WHITE))
                canvas.drawCircle(X - 245, Y, 19, smooth(Color=ACCENTS[i % 5]))
                for label in labels(i):
                    label.draw(canvas)
            canvas.restore()

    return Twin([rows], draw, background=PALE)


@SUITE.scene
def activity_rings() -> Twin:
    """Three trimmed strokes with round caps and angular gradients, filling up their tracks."""
    rings = [(290, PINK, ORANGE), (220, GREEN, 0xFFD0FF00), (150, BLUE, 0xFF00E5FF)]
    layers = []
    for i, (side, first, second) in enumerate(rings):
        track = circle(side, stroke=30, paint=hex_of(faded(first, 0.2)))
        progress = {
            "paint": gradient("angular", [first, second, first]),
            "trim": [0, f"0.6 + 0.3 * sin(2 * time + {i})"],
            "lineCap": "round",
            "rotation": -90,
        }
        layers += [track, track | progress]

    def draw(canvas: skia.Canvas, t: float) -> None:
        canvas.rotate(-90, X, Y)
        for i, (side, first, second) in enumerate(rings):
            canvas.drawCircle(X, Y, side / 2, stroke(30, Color=faded(first, 0.2)))
            sweep = skia.GradientShader.MakeSweep(X, Y, [first, second, first])
            paint = stroke(30, Shader=sweep, Dither=True, StrokeCap=ROUND_CAP)
            share = 0.6 + 0.3 * math.sin(2 * t + i)
            canvas.drawArc(box(side, side), 0, 360 * share, False, paint)

    return Twin(layers, draw, background=BLACK)


@SUITE.scene
def drifting_blobs() -> Twin:
    """Five large blurred circles of colour that drift over each other."""
    # Skia caps this kind of blur at 128 pixels, so a wider one would not match at 4K.
    radius = 20
    blobs = [(220 + 20 * i, faded(color, 0.7), 1.3 * i) for i, color in enumerate(ACCENTS)]
    layers = [
        circle(
            side,
            paint=hex_of(color),
            offset=[f"200 * cos(time / 2 + {phase})", f"80 * sin(time + {phase})"],
            effects=[{"blur": radius}],
        )
        for side, color, phase in blobs
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        for side, color, phase in blobs:
            x, y = 200 * math.cos(t / 2 + phase), 80 * math.sin(t + phase)
            canvas.drawCircle(X + x, Y + y, side / 2, blurred(radius, color))

    return Twin(layers, draw, background=0xFF101030)


@SUITE.scene
def photo_zoom() -> Twin:
    """A slow zoom and pan on a photograph, under a dark gradient and a caption."""
    photo = landscape(1920, 1080, seed=3)
    scrim = [faded(BLACK, 0), faded(BLACK, 0.8)]
    captions = [
        Label("The high country", 30, WHITE, -290, 115, bold=True, leading=True),
        Label("Three days on foot, in late autumn", 15, WHITE, -290, 148, leading=True),
    ]
    layers: list[Layer] = [
        {
            "paint": {"image": "hills.png"},
            "scale": "1.2 + 0.1 * sin(time / 2)",
            "offset": ["20 * sin(time / 3)", 0],
        },
        {"size": [640, 140], "offset": [0, 110], "paint": gradient("linear", scrim)},
        *(caption.layer() for caption in captions),
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        zoom = 1.2 + 0.1 * math.sin(t / 2)
        canvas.drawImageRect(photo, box(640 * zoom, 360 * zoom, 20 * math.sin(t / 3)), LINEAR)
        canvas.drawRect(box(640, 140, y=110), linear(scrim, (0, 220), (0, 360)))
        for caption in captions:
            caption.draw(canvas)

    return Twin(layers, draw, pictures={"hills.png": photo})


@SUITE.scene
def dashboard() -> Twin:
    """Twelve still cards with figures and bar charts, and one small spinner."""
    places = [(154 * (i % 4) - 231, 104 * (i // 4) - 88) for i in range(12)]
    shade = faded(BLACK, 0.12)
    labels = [Label("Overview", 20, BLACK, -302, -157, bold=True, leading=True)]
    bars = []
    for i, (x, y) in enumerate(places):
        labels += [
            Label(f"Region {i + 1}", 11, GRAY, x - 60, y - 32, leading=True),
            Label(f"{1204 + 377 * i:,}", 20, BLACK, x - 60, y - 12, bold=True, leading=True),
        ]
        for k in range(8):
            height = 8 + (7 * i + 11 * k) % 23
            bars.append((height, x - 55 + 15.5 * k, y + 38 - height / 2, ACCENTS[i % 5]))
    card = rounded(142, 92, 12, paint="white", effects=[shadow(4, shade, y=2)])
    spinner = circle(20, offset=[290, -157], paint="blue", rotation="360 * time")
    layers = [
        *(card | {"offset": place} for place in places),
        *(rounded(10, tall, 3, offset=[x, y], paint=hex_of(color)) for tall, x, y, color in bars),
        *(label.layer() for label in labels),
        spinner | {"stroke": 3, "trim": [0, 0.75], "lineCap": "round"},
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        for x, y in places:
            canvas.drawRoundRect(box(142, 92, x, y + 2), 12, 12, blurred(4, shade))
            canvas.drawRoundRect(box(142, 92, x, y), 12, 12, smooth(Color=WHITE))
        for tall, left, top, color in bars:
            canvas.drawRoundRect(box(10, tall, left, top), 3, 3, smooth(Color=color))
        for label in labels:
            label.draw(canvas)
        line = stroke(3, Color=BLUE, StrokeCap=ROUND_CAP)
        canvas.drawArc(box(20, 20, 290, -157), 360 * t, 270, False, line)

    return Twin(layers, draw, background=PALE)


@SUITE.scene
def labels_on_gradient() -> Twin:
    """A landing page: still headings and translucent badges over a moving gradient."""
    colors, fill, edge = [PURPLE, BLUE, PINK], faded(WHITE, 0.2), faded(WHITE, 0.6)
    words = ["Design", "Motion", "Export", "Share", "Teams", "History", "Plug-ins", "Support"]
    places = [(130 * (i % 4) - 195, 50 * (i // 4) + 50) for i in range(len(words))]
    labels = [
        Label("Make it move", 56, WHITE, y=-85, bold=True),
        Label("Everything that you need, from a sketch to a film", 18, WHITE, y=-25),
        *(Label(word, 15, WHITE, x, y) for word, (x, y) in zip(words, places)),
    ]
    ends = {"startPoint": ["0.3 * sin(time)", 0], "endPoint": [1, "1 + 0.3 * cos(time)"]}
    layers: list[Layer] = [{"paint": gradient("linear", colors, **ends)}]
    for place in places:
        badge = rounded(116, 36, 18, offset=place, paint=hex_of(fill))
        layers += [badge, badge | {"paint": hex_of(edge), "stroke": 1}]
    layers += [label.layer() for label in labels]

    def draw(canvas: skia.Canvas, t: float) -> None:
        start, end = (640 * 0.3 * math.sin(t), 0), (640, 360 * (1 + 0.3 * math.cos(t)))
        canvas.drawRect(FULL, linear(colors, start, end))
        for x, y in places:
            canvas.drawRoundRect(box(116, 36, x, y), 18, 18, smooth(Color=fill))
            canvas.drawRoundRect(box(116, 36, x, y), 18, 18, stroke(1, Color=edge))
        for label in labels:
            label.draw(canvas)

    return Twin(layers, draw)


@SUITE.scene
def cross_fade() -> Twin:
    """Two pages that slide and fade, each as one picture because its layers overlap."""
    pages = [("Welcome", [ORANGE, PINK], -1), ("All set", [BLUE, PURPLE], 1)]
    disc = faded(WHITE, 0.4)

    def labels(title: str) -> list[Label]:
        return [Label(title, 36, WHITE, y=35, bold=True), Label("Continue", 15, BLACK, y=100)]

    layers: list[Layer] = [
        {
            "opacity": f"0.5 + {0.45 * side} * sin(2 * time)",
            "offset": [f"{30 * side} - 30 * sin(2 * time)", 0],
            "layers": [
                rounded(500, 300, 24, paint=gradient("linear", colors)),
                circle(110, paint=hex_of(disc), offset=[0, -65]),
                rounded(160, 40, 20, paint="white", offset=[0, 100]),
                *(label.layer() for label in labels(title)),
            ],
        }
        for title, colors, side in pages
    ]

    def draw(canvas: skia.Canvas, t: float) -> None:
        area = box(500, 300)
        for title, colors, side in pages:
            canvas.save()
            canvas.translate(30 * side - 30 * math.sin(2 * t), 0)
            canvas.saveLayer(area, skia.Paint(Alphaf=0.5 + 0.45 * side * math.sin(2 * t)))
            canvas.drawRoundRect(area, 24, 24, linear(colors, (0, area.top()), (0, area.bottom())))
            canvas.drawCircle(X, Y - 65, 55, smooth(Color=disc))
            canvas.drawRoundRect(box(160, 40, y=100), 20, 20, smooth(Color=WHITE))
            for label in labels(title):
                label.draw(canvas)
            canvas.restore()
            canvas.restore()

    return Twin(layers, draw)


@SUITE.scene
def shimmer() -> Twin:
    """A highlight that sweeps over the grey placeholders of a page that is loading."""
    colors = [0xFFD1D1D6, PALE, 0xFFD1D1D6]
    shapes = [
        shape
        for y in range(-136, 137, 68)
        for shape in [(52, 52, 26, -264, y), (500, 16, 8, 30, y - 13), (340, 16, 8, -50, y + 13)]
    ]
    centre = "(0.3 + time / 2) % 1"
    ends = {"startPoint": [f"{centre} - 0.2", 0], "endPoint": [f"{centre} + 0.2", 0]}
    mask = [rounded(w, h, radius, offset=[x, y], paint="black") for w, h, radius, x, y in shapes]

    def draw(canvas: skia.Canvas, t: float) -> None:
        # Skia needs no mask, because its shapes can share one gradient that spans the canvas.
        middle = 640 * ((0.3 + t / 2) % 1)
        paint = linear(colors, (middle - 128, 0), (middle + 128, 0))
        for width, height, radius, x, y in shapes:
            canvas.drawRoundRect(box(width, height, x, y), radius, radius, paint)

    return Twin([{"paint": gradient("linear", colors, **ends), "mask": {"layers": mask}}], draw)


@SUITE.scene
def soft_buttons() -> Twin:
    """Eight buttons with a light and a dark shadow each, one of which is being pressed."""
    surface, pressed = 0xFFE0E5EC, 5
    shadows = [(faded(WHITE, 0.9), -7), (0xB3A3B1C6, 7)]
    labels = [
        Label(str(i + 1), 32, GRAY, 146 * (i % 4) - 219, 150 * (i // 4) - 75) for i in range(8)
    ]

    def button(i: int, label: Label) -> Layer:
        def with_lift(rest: float, change: float) -> float | str:
            return f"{rest} - {change} * (0.5 + 0.5 * sin(4 * time))" if i == pressed else rest

        effects = [shadow(7, color, *[with_lift(far, 0.8 * far)] * 2) for color, far in shadows]
        face = rounded(100, 100, 24, paint=hex_of(surface), effects=effects)
        return {
            "offset": [label.x, label.y],
            "scale": with_lift(1, 0.08),
            "layers": [face, label._replace(x=0, y=0).layer()],
        }

    def draw(canvas: skia.Canvas, t: float) -> None:
        for i, label in enumerate(labels):
            press = 0.5 + 0.5 * math.sin(4 * t) if i == pressed else 0
            face = box(100, 100, label.x, label.y)
            canvas.save()
            scale_about(canvas, 1 - 0.08 * press, label.x, label.y)
            for color, far in shadows:
                shift = far * (1 - 0.8 * press)
                canvas.drawRoundRect(face.makeOffset(shift, shift), 24, 24, blurred(7, color))
            canvas.drawRoundRect(face, 24, 24, smooth(Color=surface))
            label.draw(canvas)
            canvas.restore()

    return Twin([button(i, label) for i, label in enumerate(labels)], draw, background=surface)


@SUITE.scene
def carousel() -> Twin:
    """Five pictures with round corners that slide by, each turned in space to face the middle."""
    covers = {f"cover-{i}.png": landscape(480, 660, seed=10 + i) for i in range(5)}
    layers = []
    for i, name in enumerate(covers):
        place = f"({i - 2} + 0.5 * sin(time))"
        card = rounded(160, 220, 16, paint={"image": name}, offset=[f"150 * {place}", 0])
        layers.append(card | {"effects": [{"rotation3D": f"-22 * {place}"}]})

    def draw(canvas: skia.Canvas, t: float) -> None:
        area = box(160, 220)
        for i, cover in enumerate(covers.values()):
            place = i - 2 + 0.5 * math.sin(t)
            canvas.save()
            canvas.translate(150 * place, 0)
            turn_in_space(canvas, -22 * place, 220)
            fit = skia.Matrix.MakeRectToRect(
                skia.Rect(cover.bounds()), area, skia.Matrix.kFill_ScaleToFit
            )
            shader = cover.makeShader(skia.TileMode.kClamp, skia.TileMode.kClamp, LINEAR, fit)
            canvas.drawRoundRect(area, 16, 16, smooth(Shader=shader))
            canvas.restore()

    return Twin(layers, draw, background=0xFF1C1C1E, pictures=covers)
