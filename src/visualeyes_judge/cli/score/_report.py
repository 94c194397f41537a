"""Print a scored sheet in the terminal: every answer for a table, and a summary for a crowd."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from visualeyes_judge._display import counted
from visualeyes_judge.cli._terminal import advice, console, print_indented, shown
from visualeyes_judge.scoring import TABLE_PLAYERS, Game, RankBy, RoundResult, merit, rules_of
from visualeyes_judge.sheets import ScoredRound, SheetReading, SheetResult
from visualeyes_judge.sheets.reports import sentences

_TABLE_ANSWERS = 2_000  # Past this, a list of every answer would scroll the totals out of sight.
_SKIPPED = 8  # Enough for a form's own columns. The JSON lists more.
_TOP = 10  # A crowd's standings fit on one screen.
_QUESTIONS = 5  # Enough to show what --review is for, without burying the totals.
_BAR = 30  # The longest bar, in characters. It leaves room for a label in 80 columns.
_WIDEST = 0.275  # The share of the screen that a name or an answer may take from the reason beside it.

Row = tuple[Sequence[str], str]  # Cells, and the row's style.


def print_report(result: SheetResult) -> None:
    terminal = console()
    tables = [round_.result for round_ in result.rounds if isinstance(round_.result, RoundResult)]
    answers = sum(len(written) for table in tables for written in table.answers.values())
    in_full = bool(tables) and len(result.totals) <= TABLE_PLAYERS and answers <= _TABLE_ANSWERS
    title = f"{rules_of(result.game).title}, {counted(len(result.totals), 'player')}"
    terminal.print(title, style="bold")
    _print_how_it_was_read(terminal, result.reading)
    for number, round_ in enumerate(result.rounds, 1):
        if round_.category or len(result.rounds) > 1:
            _heading(terminal, sentences.round_title(number, round_))
        else:
            terminal.print()
        if in_full:
            _print_answers(terminal, tables[number - 1], result.game)
        else:
            _print_popular(terminal, round_)
    _print_questions(terminal, result)
    _heading(terminal, f"Totals ({sentences.goal(result)})")
    by_total = len(result.totals) > TABLE_PLAYERS and result.rank_by == RankBy.BLOCKS
    if by_total:
        _print_spread(terminal, result)
    if by_total and tables:
        for total, names in sentences.by_total(result):
            terminal.print(counted(total, rules_of(result.game).unit), style="bold")
            print_indented(terminal, ", ".join(names))
        terminal.print()
    _print_standings(terminal, result, _TOP if by_total or not tables else None)
    print_indented(terminal, sentences.headline(result), 0, "bold")
    if not in_full:
        print_indented(
            terminal,
            "This is a summary. For every answer and total, add --json or --output FILE.csv.",
            0,
            "dim",
        )


def _print_how_it_was_read(terminal: Console, read: SheetReading) -> None:
    print_indented(terminal, str(read), 0, "dim")
    for skipped in read.skipped[:_SKIPPED]:
        print_indented(terminal, f"Skipped {skipped}", style="dim")
    if read.skipped_count > _SKIPPED:
        print_indented(terminal, f"Skipped {read.skipped_count - _SKIPPED:,} more; see --json.", style="dim")


def _print_answers(terminal: Console, table: RoundResult, game: Game) -> None:
    scored = "red" if rules_of(game).penalties else "green"
    rows: list[Row] = []
    for name, answers in table.answers.items():
        for index, answer in enumerate(answers):
            text = answer.text if len(answer.text) <= 60 else answer.text[:57] + "..."
            cells = ("" if index else name, text, answer.outcome, "+1" if answer.score else "", answer.reason)
            rows.append((cells, scored if answer.score else ""))
        if not answers:
            rows.append(((name, "", "", "", "wrote nothing"), ""))
    _print_table(terminal, ("Player", "Answer", "Outcome", "", "Why"), rows)


def _print_popular(terminal: Console, round_: ScoredRound) -> None:
    most = max((answer.players for answer in round_.popular), default=0)
    rows = [((a.label, f"{a.players:,}", _bar(terminal, a.players, most)), "") for a in round_.popular]
    _print_table(terminal, ("Popular answer", "Players", ""), rows, right=(1,))
    if followed := sentences.followed(round_):
        print_indented(terminal, followed, 0, "yellow")


def _print_questions(terminal: Console, result: SheetResult) -> None:
    questions = sentences.open_questions(result)
    if not questions:
        return
    _heading(terminal, "Open questions (settle them with --review)")
    for number, question in questions[:_QUESTIONS]:
        where = f"Round {number}: " if len(result.rounds) > 1 else ""
        print_indented(terminal, where + question.prompt, 0, "yellow")
        print_indented(
            terminal, f"{sentences.sentence(question.reason)} {sentences.stakes(question, result.game)}"
        )
        print_indented(terminal, advice(question.suggestion, question.likelihood))
    if len(questions) > _QUESTIONS:
        terminal.print(f"And {len(questions) - _QUESTIONS:,} more.")


def _print_spread(terminal: Console, result: SheetResult) -> None:
    players = Counter(result.totals.values())
    totals = sorted(players, key=lambda total: -merit(result.game, total))
    most = max(players.values())
    rows = [((str(n), f"{players[n]:,}", _bar(terminal, players[n], most)), "") for n in totals[: 2 * _TOP]]
    if rest := sum(players[n] for n in totals[2 * _TOP :]):
        rows.append((("other", f"{rest:,}", ""), ""))
    _print_table(terminal, (_score_heading(result.game), "Players", ""), rows, right=(0, 1))
    terminal.print()


def _print_standings(terminal: Console, result: SheetResult, limit: int | None) -> None:
    columns = {_score_heading(result.game): result.totals}
    if sentences.shows_agreement(result):
        columns["Agreement"] = result.agreement
    elif 1 < len(result.rounds) <= _TOP:
        columns = {f"R{number}": own.scores for number, own in enumerate(result.rounds, 1)} | columns
    head = ("Rank", "Player", *columns)
    rows = [
        (
            (str(rank), name, *(f"{column[name]:,}" for column in columns.values())),
            "bold" if rank == 1 else "",
        )
        for rank, name, _ in result.standings(limit if len(result.totals) > TABLE_PLAYERS else None)
    ]
    _print_table(terminal, head, rows, right=(0, *range(2, len(head))))
    terminal.print()


def _score_heading(game: Game) -> str:
    return f"{rules_of(game).unit.title()}s"


def _heading(terminal: Console, text: str) -> None:
    terminal.print()
    print_indented(terminal, text, 0, "bold")


def _bar(terminal: Console, value: int, most: int) -> str:
    return ("#" if terminal.options.ascii_only else "■") * round(_BAR * value / most)


def _print_table(
    terminal: Console, head: Sequence[str], rows: Iterable[Row], right: Sequence[int] = ()
) -> None:
    """Cells that do not fit are folded onto further lines, so that nothing is cut off."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for index, title in enumerate(head):
        widest = None if index == len(head) - 1 else max(int(terminal.width * _WIDEST), 8)
        justify: JustifyMethod = "right" if index in right else "left"
        table.add_column(title, justify=justify, overflow="fold", max_width=widest)
    for cells, style in rows:
        # A name heads several answers, so it does not take the colour of the first.
        styles = [style if index or style == "bold" else "" for index in range(len(cells))]
        table.add_row(*(Text(shown(cell, terminal), own) for cell, own in zip(cells, styles, strict=True)))
    for segments in terminal.render_lines(table, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        terminal.print(line, soft_wrap=True)
