"""Turn an asciicast into the README's moving picture: picture.py CAST GIF"""

import json
import sys
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 8, 16
BACKGROUND, FOREGROUND = "#0b1520", "#d0d0d0"
FONTS = [ImageFont.truetype(name, 13) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]

# The schools are still forming before this.
FIRST_SECOND = 1.5


def draw(screen: pyte.Screen) -> Image.Image:
    size = (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT)
    image = Image.new("RGB", size, BACKGROUND)
    pen = ImageDraw.Draw(image)
    for y, row in screen.buffer.items():
        for x, cell in row.items():
            if cell.data != " ":
                color = FOREGROUND if cell.fg == "default" else f"#{cell.fg}"
                pen.text((x * CELL_WIDTH, y * CELL_HEIGHT), cell.data, color, FONTS[cell.bold])
    return image


def main(cast: Path, gif: Path) -> None:
    header, *events = map(json.loads, cast.read_text().splitlines())
    screen = pyte.Screen(header["width"], header["height"])
    stream = pyte.Stream(screen)
    frames = []
    for seconds, _, output in events:
        stream.feed(output)
        if seconds >= FIRST_SECOND:
            frames.append(draw(screen))
    # One palette for all frames lets the file hold only what changes.
    palette = frames[0].quantize(63, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    milliseconds = round(1000 * (events[1][0] - events[0][0]))
    first.save(gif, save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
