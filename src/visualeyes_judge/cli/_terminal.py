"""What every command needs to draw in a terminal."""

from rich.console import Console

PYRAMID_ROWS = (5, 4, 3, 2, 1)


def console(*, stderr: bool = False) -> Console:
    """A console that prints text as it is: no markup, emoji codes or highlighting."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def pyramid_rows(blocks: int) -> list[list[bool]]:
    """Which of a pyramid's 15 places hold a block, top row first. It fills from the bottom."""
    rows = []
    for width in PYRAMID_ROWS:
        rows.append([place < blocks for place in range(width)])
        blocks -= width
    return rows[::-1]


def pyramid(blocks: int) -> list[str]:
    """A player's penalty blocks as five lines, nine columns wide, top row first."""
    full, empty = "#." if console().options.ascii_only else "■·"
    return [" ".join(full if held else empty for held in row).center(9) for row in pyramid_rows(blocks)]
