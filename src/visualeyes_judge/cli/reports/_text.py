"""Print a scored sheet in the terminal: every answer for a table, and a summary for a crowd."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from visualeyes_judge._display import counted
from visualeyes_judge.cli._terminal import console, print_indented, shown
from visualeyes_judge.cli.reports import _wording
from visualeyes_judge.scoring import Game, RoundResult
from visualeyes_judge.sheets import ScoredRound, SheetResult

_TABLE_PLAYERS = 40
_TABLE_ANSWERS = 2_000
_TOP = 10
_QUESTIONS = 5
_BAR = 30
_WIDEST = 22  # Of any column but the last.

Row = tuple[Sequence[str], str]  # Cells, and the row's style.


def print_report(result: SheetResult) -> None:
    terminal = console()
    tables = [round_.result for round_ in result.rounds if isinstance(round_.result, RoundResult)]
    answers = sum(len(written) for table in tables for written in table.answers.values())
    in_full = bool(tables) and len(result.totals) <= _TABLE_PLAYERS and answers <= _TABLE_ANSWERS
    title = f"{_wording.GAME_NAMES[result.game]}, {counted(len(result.totals), 'player')}"
    terminal.print(title, style="bold")
    for number, round_ in enumerate(result.rounds, 1):
        if round_.category or len(result.rounds) > 1:
            _heading(terminal, _wording.round_title(number, round_))
        else:
            terminal.print()
        if in_full:
            _print_answers(terminal, tables[number - 1], result.game)
        else:
            _print_popular(terminal, round_)
    _print_questions(terminal, result)
    _heading(terminal, f"Totals ({_wording.GOALS[result.game]})")
    if len(result.totals) > _TABLE_PLAYERS:
        _print_spread(terminal, result)
    if tables and len(result.totals) > _TABLE_PLAYERS:
        for total, names in _wording.by_total(result):
            terminal.print(counted(total, _wording.UNITS[result.game]), style="bold")
            print_indented(terminal, ", ".join(names))
        terminal.print()
    elif len(result.totals) <= _TABLE_PLAYERS or len(result.leaders) <= _TOP:
        _print_standings(terminal, result)
    print_indented(terminal, _wording.verdict(result), 0, "bold")
    if not in_full:
        print_indented(
            terminal,
            "This is a summary. For every answer and total, add --json or --output FILE.csv.",
            0,
            "dim",
        )


def _print_answers(terminal: Console, table: RoundResult, game: Game) -> None:
    scored = "red" if game is Game.EYE_TO_EYE else "green"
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


def _print_questions(terminal: Console, result: SheetResult) -> None:
    questions = _wording.open_questions(result)
    if not questions:
        return
    _heading(terminal, "Open questions (settle them with --review)")
    for number, question in questions[:_QUESTIONS]:
        where = f"Round {number}: " if len(result.rounds) > 1 else ""
        print_indented(terminal, where + question.prompt, 0, "yellow")
        print_indented(
            terminal, f"{_wording.sentence(question.reason)} {_wording.stakes(question, result.game)}"
        )
    if len(questions) > _QUESTIONS:
        terminal.print(f"And {len(questions) - _QUESTIONS:,} more.")


def _print_spread(terminal: Console, result: SheetResult) -> None:
    players = Counter(result.totals.values())
    totals = sorted(players, reverse=result.game is Game.VISUALEYES)
    most = max(players.values())
    rows = [((str(n), f"{players[n]:,}", _bar(terminal, players[n], most)), "") for n in totals[: 2 * _TOP]]
    if rest := sum(players[n] for n in totals[2 * _TOP :]):
        rows.append((("other", f"{rest:,}", ""), ""))
    _print_table(terminal, (_wording.UNITS[result.game].title() + "s", "Players", ""), rows, right=(0, 1))
    terminal.print()


def _print_standings(terminal: Console, result: SheetResult) -> None:
    crowd = len(result.totals) > _TABLE_PLAYERS
    standings = result.standings(_TOP if crowd else None)
    by_round = result.rounds if 1 < len(result.rounds) <= _TOP and not crowd else ()
    unit = _wording.UNITS[result.game].title() + "s"
    head = ("Rank", "Player", *(f"R{number}" for number in range(1, len(by_round) + 1)), unit)
    rows = [
        (
            (str(rank), name, *(str(r.scores[name]) for r in by_round), str(total)),
            "bold" if rank == 1 else "",
        )
        for rank, name, total in standings
    ]
    _print_table(terminal, head, rows, right=(0, *range(2, len(head))))
    terminal.print()


def _heading(terminal: Console, text: str) -> None:
    terminal.print()
    print_indented(terminal, text, 0, "bold")


def _bar(terminal: Console, value: int, most: int) -> str:
    return ("#" if terminal.options.ascii_only else "■") * round(_BAR * value / most)


def _print_table(
    terminal: Console, head: Sequence[str], rows: Iterable[Row], right: Sequence[int] = ()
) -> None:
    """Rich's tables cut long words short. Here cells wrap, and lose nothing."""
    table = [([shown(cell, terminal) for cell in cells], style) for cells, style in [(head, "dim"), *rows]]
    widths = [max(cell_len(cells[column]) for cells, _ in table) for column in range(len(head))]
    widest = max(_WIDEST * terminal.width // 80, 8)
    widths[:-1] = [min(width, widest) for width in widths[:-1]]
    while (room := terminal.width - sum(widths[:-1]) - 2 * len(widths[:-1])) < min(widths[-1], 24):
        if max(widths[:-1]) <= 8:
            break
        widths[widths.index(max(widths[:-1]))] -= 1
    widths[-1] = max(min(widths[-1], room), min(widths[-1], 8))
    lines = []
    for cells, style in table:
        wrapped = [_wrapped(terminal, cell, width) for cell, width in zip(cells, widths, strict=True)]
        for parts in zip_longest(*wrapped, fillvalue=""):
            gaps = [" " * (width - cell_len(part)) for part, width in zip(parts, widths, strict=True)]
            padded = [gaps[i] + part if i in right else part + gaps[i] for i, part in enumerate(parts)]
            line = Text("  ".join(padded).rstrip())
            # A name heads several answers, so it doesn't take the colour of the first.
            line.stylize(style, widths[0] if style in ("red", "green") else 0)
            lines.append(line)
    terminal.print(Text("\n").join(lines), soft_wrap=True)


def _wrapped(terminal: Console, cell: str, width: int) -> list[str]:
    if cell_len(cell) <= width:
        return [cell]
    return [line.plain.rstrip() for line in Text(cell).wrap(terminal, width, overflow="fold")]
