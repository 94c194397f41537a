"""The `compare` command."""

from pathlib import Path

import click
from rich.text import Text

from visualeyes_judge._display import printable
from visualeyes_judge.cli import _options
from visualeyes_judge.cli._terminal import advice, console
from visualeyes_judge.matching import Rulings

_COLOURS = {"same": "green", "ask": "yellow", "different": "red"}


@click.command()
@click.argument("a")
@click.argument("b")
@_options.game("Also match as this game does. Eye to Eye matches by wording and weighs meaning.")
@click.option("--rulings", type=_options.FILE, metavar="FILE", help="Apply the table's rulings.")
@click.option("--category", metavar="TEXT", help="The category: it is evidence, and picks the rulings.")
@_options.strict
@_options.words
@_options.as_json
def compare(
    a: str,
    b: str,
    game: str | None,
    rulings: Path | None,
    category: str | None,
    strict: bool,
    words: Path | None,
    as_json: bool,
) -> None:
    """Say whether two answers are the same, and why."""
    judge = _options.load_judge(words, strict)
    stored = Rulings.load(rulings) if rulings else None
    result = judge.compare(a, b, game=game, rulings=stored, category=category)
    if as_json:
        from visualeyes_judge import documents

        _options.print_json(documents.comparison(result))
        return
    terminal, verdict = console(), result.verdict.value
    said = Text.assemble((verdict, _COLOURS[verdict]), f": {printable(result.reason)}")
    terminal.print(said, soft_wrap=True)
    if game and result.likelihood is not None:
        terminal.print(advice(bool(result.suggestion), result.likelihood), soft_wrap=True)
