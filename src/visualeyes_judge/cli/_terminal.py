"""What every command needs to draw in a terminal."""

from rich.console import Console
from rich.text import Text

from visualeyes_judge._display import printable
from visualeyes_judge._games import pyramid_rows


def console(*, stderr: bool = False) -> Console:
    """A console that prints text as it is: no markup, emoji codes or highlighting."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def pyramid(blocks: int) -> list[str]:
    """A player's penalty blocks as five lines, nine columns wide, top row first."""
    full, empty = "#." if console().options.ascii_only else "■·"
    return [" ".join(full if held else empty for held in row).center(9) for row in pyramid_rows(blocks)]


def advice(suggestion: bool, likelihood: float) -> str:
    """'Suggestion: yes (85% likely that a table says yes).' Nothing is ever quite certain."""
    percent = min(max(round(100 * likelihood), 1), 99)
    return f"Suggestion: {'yes' if suggestion else 'no'} ({percent}% likely that a table says yes)."


def shown(text: str, terminal: Console) -> str:
    """Players' text as this terminal will show it, so that columns can be measured."""
    return printable(text).encode(terminal.encoding, "backslashreplace").decode(terminal.encoding)


def print_indented(terminal: Console, text: str, indent: int = 2, style: str = "") -> None:
    """Wrap a sentence under a heading."""
    for line in Text(shown(text, terminal), style).wrap(terminal, max(terminal.width - indent, 20)):
        line.rstrip()
        terminal.print(" " * indent, line, sep="")
