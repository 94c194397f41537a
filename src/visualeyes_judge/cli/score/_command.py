"""The `score` command."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import click

from visualeyes_judge._display import printable
from visualeyes_judge._errors import FileError
from visualeyes_judge._files import write_atomically
from visualeyes_judge.cli import _options
from visualeyes_judge.cli.score._progress import ProgressBar
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import MOST_ANSWERS_EACH, LobbyResult, RankBy
from visualeyes_judge.sheets import (
    Layout,
    Sheet,
    SheetError,
    SheetResult,
    join_sheets,
    read_sheet,
    results_to_post,
    score_sheet,
)
from visualeyes_judge.sheets.reports.sentences import open_questions

_STDIN = Path("-")
_DEFAULT_RULINGS = Path("rulings.json")
_REPORTS = {".csv": "csv", ".html": "html", ".htm": "html", ".md": "md", ".txt": "txt"}


@click.command()
@click.argument("path", metavar="SHEET...", type=_options.FILE, nargs=-1, required=True)
@_options.game("The game, if the sheet does not name it.")
@click.option("--category", metavar="TEXT", help="The category of the rounds that name none.")
@click.option(
    "--layout",
    type=click.Choice([layout.value for layout in Layout]),
    metavar="LAYOUT",
    help=f"Where the names and answers are, if the sheet leaves it open: {', '.join(Layout)}.",
)
@click.option("--player-column", metavar="COLUMN", help="The column of names, by its title or number.")
@click.option(
    "--answer-column",
    "answer_columns",
    metavar="COLUMN",
    multiple=True,
    help="A column of answers, by its title or number. Repeat it for each.",
)
@click.option("--separator", metavar="MARK", help="What separates the answers in a list, or none.")
@click.option(
    "--skip-line",
    "skip_lines",
    type=click.IntRange(min=1),
    metavar="N",
    multiple=True,
    help="A line or row to leave out, such as talk in a chat. Repeat it for each.",
)
@click.option(
    "--keep-line",
    "keep_lines",
    type=click.IntRange(min=1),
    metavar="N",
    multiple=True,
    help="A line or row to read as answers, although it looks like talk or a note. Repeat it for each.",
)
@click.option(
    "--same-player",
    "same_players",
    type=(str, str),
    metavar="NAME NAME",
    multiple=True,
    help="Two names of one person, who then goes by the first. Repeat it for each pair.",
)
@click.option("--encoding", metavar="NAME", help="The file's encoding, such as cp1251, if it is not found.")
@click.option(
    "--rulings", "rulings_path", type=_options.FILE, metavar="FILE", help="Apply the table's rulings."
)
@click.option(
    "--review",
    is_flag=True,
    help=f"Settle the questions, and edit the groups. Saves to --rulings or {_DEFAULT_RULINGS}.",
)
@_options.strict
@_options.words
@click.option(
    "--follow-suggestions",
    is_flag=True,
    help="Answer every question as the judge suggests, with no vote.",
)
@click.option(
    "--min-shared",
    type=click.IntRange(min=2),
    default=2,
    show_default=True,
    metavar="N",
    help="How many players must write an answer for it to count as shared.",
)
@click.option(
    "--answers-each",
    type=click.IntRange(1, MOST_ANSWERS_EACH),
    metavar="N",
    help="How many answers each player gives in a round. Eye to Eye has 3.",
)
@click.option(
    "--rank-by",
    type=click.Choice([rank_by.value for rank_by in RankBy], case_sensitive=False),
    default=RankBy.BLOCKS.value,
    help="In Eye to Eye, the fewest blocks win, or else the most agreement with other players.",
)
@_options.as_json
@click.option(
    "--output",
    "-o",
    type=_options.FILE,
    metavar="FILE",
    help="Also write the results to post: .md, .html, .csv, or .txt for a chat.",
)
def score(
    path: tuple[Path, ...],
    game: str | None,
    category: str | None,
    layout: str | None,
    player_column: str | None,
    answer_columns: tuple[str, ...],
    separator: str | None,
    skip_lines: tuple[int, ...],
    keep_lines: tuple[int, ...],
    same_players: tuple[tuple[str, str], ...],
    encoding: str | None,
    rulings_path: Path | None,
    review: bool,
    strict: bool,
    words: Path | None,
    follow_suggestions: bool,
    min_shared: int,
    answers_each: int | None,
    rank_by: str,
    as_json: bool,
    output: Path | None,
) -> None:
    """Score a sheet of answers, or add up several as a season.

    SHEET is typed text, a pasted chat, CSV, TSV, JSON, .xlsx, a zip of one, or - for standard input. The
    simplest has a line for each player:

    \b
        Ann: turtle, snail, egg
        Bo: tutrle, Snails, crab
    """
    rulings_path = rulings_path or (_DEFAULT_RULINGS if review else None)
    if (skip_lines or keep_lines) and path[1:]:
        flag = "--skip-line" if skip_lines else "--keep-line"
        raise click.BadParameter("it takes one sheet. For a season, edit the line.", param_hint=flag)
    _check_files(path, rulings_path, words, output)
    if rulings_path is None or (review and not rulings_path.exists()):
        rulings = Rulings()
    else:
        rulings = Rulings.load(rulings_path)
    judge = _options.load_judge(words, strict)

    with ProgressBar() as bar:
        read = partial(
            read_sheet,
            layout=layout,
            encoding=encoding,
            separator=separator,
            player_column=player_column,
            answer_columns=answer_columns,
            answers_each=answers_each,
            skip_lines=skip_lines,
            keep_lines=keep_lines,
        )
        sources = {str(own): sys.stdin.buffer if own == _STDIN else own for own in path}
        sheets = {name: read(own, progress=bar.step("Reading")) for name, own in sources.items()}
        sheet = join_sheets(sheets, same_players=same_players)
        if not game and not sheet.game:
            raise SheetError(
                f"{path[0]}: the sheet names no game. Pass --game eye-to-eye or --game visualeyes."
            )
        scored = partial(
            score_sheet,
            sheet,
            game=game,
            judge=judge,
            rulings=rulings,
            category=category,
            follow_suggestions=follow_suggestions,
            min_shared=min_shared,
            answers_each=answers_each,
            rank_by=rank_by,
        )
        bar.step("Scoring")
        result = scored()
        bar.step("Finding questions")
        open_questions(result)  # They are kept, and for a crowd they take a while.
    for warning in result.warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)
    if review and rulings_path:
        from visualeyes_judge.cli.score._review import settle_questions

        result = settle_questions(result, scored, rulings, rulings_path, stdin_taken=_STDIN in path)
    if output:
        _write_report(output, sheet, result)
    if as_json:
        crowd = isinstance(result.rounds[0].result, LobbyResult)
        _options.print_json(result.to_dict(), indented=not crowd)
    else:
        from visualeyes_judge.cli.score._report import print_report

        print_report(result)


def _check_files(
    sheets: Sequence[Path], rulings: Path | None, words: Path | None, output: Path | None
) -> None:
    """Refuse, before any work, to count a sheet twice, or to write over a file that is being read."""
    for first, second in combinations(sheets, 2):
        if first == second or _same_file(first, second):
            raise FileError(f"{second}: this sheet is given twice, and would count twice. Give it once.")
    for flag, written, name, read in (
        *(("--rulings", rulings, "the sheet", sheet) for sheet in sheets),
        *(("--output", output, "the sheet", sheet) for sheet in sheets),
        ("--output", output, "the rulings file", rulings),
        ("--output", output, "the words file", words),
    ):
        if written and read and _same_file(written, read):
            raise FileError(
                f"{written}: this is {name} itself, and {flag} would overwrite it. Choose another name."
            )
    if output and output.suffix.lower() not in _REPORTS:
        raise click.BadParameter(
            "the name must end in .md, .txt, .csv or .html. For JSON, use --json.", param_hint="--output"
        )
    if _STDIN in sheets and sys.stdin is None:
        raise FileError("standard input is closed. Pipe a sheet in, or give a file's name.")


def _same_file(written: Path, read: Path) -> bool:
    try:
        return os.path.samestat(written.stat(), os.fstat(0) if read == _STDIN else read.stat())
    except OSError:
        return os.path.realpath(written) == os.path.realpath(read)


def _write_report(output: Path, sheet: Sheet, result: SheetResult) -> None:
    with ProgressBar() as bar:
        kind = _REPORTS[output.suffix.lower()]
        write_atomically(output, results_to_post(sheet, result, kind, progress=bar.step("Writing")))
    click.echo(f"Wrote {printable(str(output))}", err=True)
