"""The options that several commands share, and what they load."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from visualeyes_judge._errors import FileError, InputError
from visualeyes_judge._files import read_text
from visualeyes_judge.judge import Judge
from visualeyes_judge.scoring import Game

FILE = click.Path(path_type=Path, readable=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
strict = click.option("--strict", is_flag=True, help="Judge by form only, and forgive no typos.")
words = click.option(
    "--words", type=FILE, metavar="FILE", help="Your community's own words and phrases, one a line."
)


def game(purpose: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    games = click.Choice([own.value for own in Game], case_sensitive=False)
    return click.option("--game", type=games, help=purpose)


def load_judge(words_file: Path | None, strict: bool) -> Judge:
    lines = read_text(words_file).splitlines() if words_file else []
    try:
        return Judge(words=[line.strip() for line in lines if line.strip()], strict=strict)
    except InputError as error:
        raise FileError(f"{words_file}: {error}") from error


def print_json(document: dict[str, Any], indented: bool = True) -> None:
    """In ASCII, which every locale and terminal can take."""
    click.echo(json.dumps(document, indent=2 if indented else None))
