"""Copy the built-in dice's pictures out of Noto Color Emoji, for the game page.

    apt-get install fonts-noto-color-emoji && python -m corpora.dice_pictures

They go into one image, since no colour font works in every browser.
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from visualeyes_judge.engine import load_dice

FONT = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
STATIC = Path(__file__).parents[1] / "src/visualeyes_judge/web/static"
# The font holds bitmaps of this one size. A WebP image is at most 16,383 high, which is 127 of them.
FONT_SIZE, WIDTH, HEIGHT = 109, 136, 128


def main() -> None:
    emoji = sorted({picture.emoji for die in load_dice() for picture in die})
    font = ImageFont.truetype(FONT, FONT_SIZE)
    column = Image.new("RGBA", (WIDTH, HEIGHT * len(emoji)))
    for place, symbol in enumerate(emoji):
        ImageDraw.Draw(column).text((0, HEIGHT * place), symbol, font=font, embedded_color=True)
    column.save(STATIC / "pictures/dice.webp", quality=85)
    (STATIC / "js/shipped-pictures.js").write_text(
        "// The pictures in pictures/dice.webp, from the top. Written by corpora/dice_pictures.py.\n\n"
        f'const EMOJI =\n  "{" ".join(emoji)}";\n\nexport const SHIPPED = EMOJI.split(" ");\n',
        "utf-8",
    )


if __name__ == "__main__":
    main()
