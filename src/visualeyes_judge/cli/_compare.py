"""The `compare` command."""

from pathlib import Path

import click
from rich.text import Text

from visualeyes_judge import documents
from visualeyes_judge._display import printable
from visualeyes_judge.cli import _options
from visualeyes_judge.cli._terminal import console
from visualeyes_judge.matching import Rulings

_COLOURS = {"same": "green", "ask": "yellow", "different": "red"}


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--rulings", type=_options.FILE, metavar="FILE", help="Apply the table's rulings.")
@click.option("--category", metavar="TEXT", help="Also apply the rulings for this category.")
@_options.strict
@_options.words
@_options.as_json
def compare(
    a: str,
    b: str,
    rulings: Path | None,
    category: str | None,
    strict: bool,
    words: Path | None,
    as_json: bool,
) -> None:
    """Say whether two answers are the same, and why."""
    judge = _options.load_judge(words, strict)
    result = judge.compare(a, b, rulings=Rulings.load(rulings) if rulings else None, category=category)
    verdict = result.verdict.value
    if as_json:
        _options.print_json(documents.comparison(result))
    else:
        console().print(
            Text.assemble((verdict, _COLOURS[verdict]), f": {printable(result.reason)}"), soft_wrap=True
        )
