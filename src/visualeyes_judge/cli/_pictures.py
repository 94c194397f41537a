"""The `pictures` and `find` commands."""

from pathlib import Path

import click
from rich.table import Table
from rich.text import Text

from visualeyes_judge._display import counted, printable
from visualeyes_judge.cli import _options
from visualeyes_judge.cli._terminal import console, print_indented, shown
from visualeyes_judge.judge import Judge
from visualeyes_judge.usage import Fit, Picture, as_picture

_COLOURS = {Fit.OBVIOUS: "green", Fit.STRETCH: "yellow", Fit.FAR_FETCHED: "red", Fit.COLOUR: "red"}


def _roll(context: click.Context, _: click.Parameter, arguments: tuple[str, ...]) -> list[Picture]:
    """A roll may be typed as on an answer sheet, with commas."""
    names = [name for argument in arguments for name in argument.split(",") if name.strip()]
    if len(names) < 2:
        raise click.UsageError("A phrase is made from two pictures. Name both, or the whole roll.", context)
    return [as_picture(name) for name in names]


_roll_argument = click.argument("roll", metavar="PICTURE...", nargs=-1, callback=_roll)


@click.command()
@click.argument("phrase")
@_roll_argument
@_options.strict
@_options.words
@_options.as_json
def pictures(phrase: str, roll: list[Picture], strict: bool, words: Path | None, as_json: bool) -> None:
    """Check that a phrase can be made from two pictures, or from a whole roll.

    A picture is a name or an emoji. Put quotes around anything of several words:
    pictures "bright idea" "light bulb" brain.
    """
    check = _options.load_judge(words, strict).check_pictures(phrase, roll)
    if as_json:
        from visualeyes_judge import documents

        _options.print_json(documents.pictures(check))
        return
    terminal, fit = console(), (check.fit.value, _COLOURS[check.fit])
    terminal.print(Text.assemble((printable(phrase), "bold"), ": ", fit, f" ({check.likelihood:.2f})"))
    for sentence in [part.reason for part in check.readings] or [check.reason]:
        print_indented(terminal, sentence)


@click.command()
@_roll_argument
@click.option("--limit", type=click.IntRange(0), metavar="N", help="List only the N best.")
@_options.as_json
def find(roll: list[Picture], limit: int | None, as_json: bool) -> None:
    """List the common phrases that can be made from a roll, the easiest first.

    A picture is a name or an emoji: find tree house dog "light bulb".
    """
    finds = Judge().find_phrases(roll, limit=limit)
    if as_json:
        from visualeyes_judge import documents

        _options.print_json(documents.find(roll, finds))
        return
    terminal = console()
    if not finds:
        terminal.print(f"No phrase was found in these {counted(len(roll), 'picture')}.")
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("Phrase", "Pictures", "Score"):
        table.add_column(heading, overflow="fold")
    for found in finds:
        names = " + ".join(roll[die].name for die in found.pair)
        table.add_row(shown(found.phrase, terminal), shown(names, terminal), f"{found.score:.2f}")
    terminal.print(table)
