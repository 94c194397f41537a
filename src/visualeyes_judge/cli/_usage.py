"""The `usage` command."""

from pathlib import Path

import click
from rich.text import Text

from visualeyes_judge._display import printable
from visualeyes_judge.cli import _options
from visualeyes_judge.cli._terminal import console, print_indented

_COLOURS = {"common": "green", "doubtful": "yellow", "uncommon": "red"}


@click.command()
@click.argument("phrases", metavar="PHRASE...", nargs=-1, required=True)
@_options.strict
@_options.words
@_options.as_json
def usage(phrases: tuple[str, ...], strict: bool, words: Path | None, as_json: bool) -> None:
    """Suggest whether phrases are in common usage, with the evidence.

    Put quotes around a phrase of several words: usage "hot dog" "dog moon".
    """
    usages = _options.load_judge(words, strict).usages(list(phrases))
    if as_json:
        from visualeyes_judge import documents

        _options.print_json(documents.usage(usages))
        return
    terminal = console()
    for result in usages:
        verdict = (result.verdict.value, _COLOURS[result.verdict])
        terminal.print(
            Text.assemble((printable(result.phrase), "bold"), ": ", verdict, f" ({result.score:.2f})")
        )
        for sentence in result.evidence:
            print_indented(terminal, sentence)
