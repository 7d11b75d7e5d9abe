"""Drawing a chain's drift with Pillow. Only a worker that has to draw imports this.

A picture is drawn once for readers of every language, so it has figures and no words.
"""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw, ImageFont

from mnemosaic.rules.mosaic.fidelity import percent
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.services.chains.pictures import Frame

GROUT, PAPER = "#12141a", "#faf7f0"
TINTS = {EMPTY: "#23262f", "b": "#2f66e8", "y": "#ffe873", "r": "#f85f42", "g": "#4fd1ae"}
FIRST_MS, STEP_MS, LAST_MS = 1600, 800, 2400
SHARPER = 2
"""Pillow does not smooth shapes, so they are drawn this much larger and then shrunk."""


def gif(frames: Sequence[Frame]) -> bytes:
    images = []
    for frame in frames:
        canvas = _Canvas(360, 430)
        canvas.text(f"{frame.position} / {frames[-1].position}", 20, 38, 24, "ls")
        canvas.text(percent(frame.kept), 340, 38, 24, "rs")
        canvas.grid(frame.grid, 18, 54, 324)
        canvas.text("Mnemosaic", 180, 410, 17, "ms")
        images.append(canvas.finished())
    durations = [FIRST_MS, *[STEP_MS] * (len(images) - 2), LAST_MS]
    return _encoded(
        images[0], "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0
    )


def png(frames: Sequence[Frame]) -> bytes:
    """In the shape that chat apps give a link's preview."""
    canvas, last = _Canvas(800, 420), frames[-1]
    for frame, left in ((frames[0], 60), (last, 440)):
        canvas.grid(frame.grid, left, 60, 300)
        canvas.text(percent(frame.kept), left + 150, 44, 26, "ms")
    canvas.text(">", 400, 210, 48, "mm")
    canvas.text("Mnemosaic", 400, 400, 26, "ms")
    return _encoded(canvas.finished(), "PNG", optimize=True)


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width * SHARPER, height * SHARPER), GROUT)
        self._pen = ImageDraw.Draw(self._image)

    def text(self, words: str, x: int, y: int, size: int, anchor: str) -> None:
        font = ImageFont.load_default(size * SHARPER)
        self._pen.text((x * SHARPER, y * SHARPER), words, PAPER, font, anchor)

    def grid(self, grid: Grid, left: int, top: int, side: int) -> None:
        step = side * SHARPER / grid.size
        for spot, cell in enumerate(grid.cells):
            row, column = divmod(spot, grid.size)
            x, y = left * SHARPER + (column + 0.5) * step, top * SHARPER + (row + 0.5) * step
            self._cell(cell, x, y, step * 0.47)

    def _cell(self, cell: str, x: float, y: float, half: float) -> None:
        pen, arm = self._pen, half * 0.42
        pen.rounded_rectangle((x - half, y - half, x + half, y + half), half / 3, TINTS[cell[0]])
        if cell[1:] == "o":
            pen.circle((x, y), arm, GROUT)
        elif cell[1:] == "x":
            for slope in (arm, -arm):
                pen.line((x - arm, y - slope, x + arm, y + slope), GROUT, round(half / 4))

    def finished(self) -> Image.Image:
        return self._image.reduce(SHARPER).quantize(palette=_palette(), dither=Image.Dither.NONE)


def _palette() -> Image.Image:
    """Each colour in four strengths over the grout. One shared palette keeps a GIF small."""
    grout = ImageColor.getrgb(GROUT)
    values = [*grout, *ImageColor.getrgb(TINTS[EMPTY])]
    for colour in map(ImageColor.getrgb, (*(TINTS[tint] for tint in "byrg"), PAPER)):
        for quarters in range(1, 5):
            values += [g + (c - g) * quarters // 4 for g, c in zip(grout, colour, strict=True)]
    image = Image.new("P", (1, 1))
    image.putpalette(values)
    return image


def _encoded(image: Image.Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
