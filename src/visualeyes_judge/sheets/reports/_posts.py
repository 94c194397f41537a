"""Results as text for a chat, and as Markdown.

Markdown has escapes, but chat apps share none: one hides a backslash and the next shows it. So in a chat, a
mark that would format the text is swapped for one that looks like it. In both, a zero-width space goes into
whatever would become a mention, a link or an emoji, which leaves it looking the same. No line starts with a
player's text.
"""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from visualeyes_judge._display import counted, listed, printable
from visualeyes_judge.scoring import (
    TABLE_PLAYERS,
    AnswerGroup,
    Outcome,
    RoundResult,
    rules_of,
    scored_of,
)
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets.reports import sentences

# Nobody reads more of a crowd in a chat, and the files have the rest.
_POSTED_PLAYERS = 20
_POSTED_GROUPS = 5
_NAMED = 12  # With more players than this, a chat's groups have only their sizes.
_MOST_ROWS = 10_000  # Markdown viewers give up on much longer tables.

_ACTIVE = re.compile(r"[@#<\]](?=\S)|:(?=[^\s\d]|\d+:)|\.(?=[^\W\d_]{2}|\w\.)|(?<!\S)/(?=\w)")
_FORMATTING = re.compile(r"[*~`|\\]|(?<![^\W_])_|_(?![^\W_])")  # An underscore inside a word is harmless.
_LOOK_ALIKES = dict(zip("*~`|\\_", "∗∼ˋ∣∖ˍ", strict=True))
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")
_MARKDOWN = re.compile(r"[\\`*_\[\]{}|~$#]")


def _inert(text: str) -> str:
    text = _ACTIVE.sub("\\g<0>\u200b", printable(text))
    return _RIGHT_TO_LEFT.sub("\u2068\\g<0>\u2069", text)  # Or it would turn the scores beside it round.


def _for_chat(text: str) -> str:
    return _FORMATTING.sub(lambda mark: _LOOK_ALIKES[mark[0]], _inert(text))


def _for_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", html.escape(_inert(text), quote=False))


class _Row(NamedTuple):
    answer: str
    players: int
    who: list[str]
    note: str = ""


def _rows(round_: ScoredRound, names: Sequence[str]) -> list[_Row]:
    """A round's groups by size. A crowd has only its most written."""
    if not isinstance(round_.result, RoundResult):
        return [_Row(answer.label, answer.players, []) for answer in round_.result.popular(100)]

    def row(group: AnswerGroup) -> _Row:
        # A player should find their own answer, and see what it was counted with.
        others = [
            own for own in group.spellings[1:] if own.difference not in ("plural", "article", "spacing")
        ]
        sure, suggested = (
            listed([s.text for s in others if (s.part > 0) is flag], 99) for flag in (False, True)
        )
        void = "void" + ", as suggested" * bool(group.suggestion) if group.outcome is Outcome.REJECTED else ""
        seats = sorted({seat for own in group.spellings for seat in own.seats})
        note = "; ".join(
            filter(None, [void, sure and f"with {sure}", suggested and f"with {suggested}, as suggested"])
        )
        return _Row(group.label, group.players, [names[seat] for seat in seats], note)

    return [row(own) for own in round_.answer_groups if own.outcome is not Outcome.BLANK]


def _title(result: SheetResult) -> str:
    sizes = counted(len(result.totals), "player"), counted(len(result.rounds), "round")
    return ", ".join([f"{rules_of(result.game).title} results", *sizes])


def chat_post(result: SheetResult) -> str:
    names, unit = list(result.totals), rules_of(result.game).unit
    small, brief = len(names) <= _NAMED, len(names) > TABLE_PLAYERS
    lines = [
        _title(result),
        f"🏆 {_for_chat(sentences.headline(result))}",
        "",
        f"Standings ({sentences.goal(result)})",
    ]
    standings = result.standings(_POSTED_PLAYERS if brief else None)
    for rank, name, total in standings:
        agreement = f", agreement {result.agreement[name]:,}" if sentences.shows_agreement(result) else ""
        # A chat would number the lines of "2. Ann" and "2. Bo" afresh, and so break their tie.
        lines.append(f"{_ordinal(rank)} {_for_chat(name)}: {counted(total, unit)}{agreement}")
    lines += _more(len(names) - len(standings), "player")
    for number, round_ in enumerate(result.rounds, 1):
        lines += ["", _for_chat(sentences.round_title(number, round_))]
        shown = _rows(round_, names)[: _POSTED_GROUPS if brief else None]
        for row in shown:
            who = ", ".join(row.who) if small else f"{row.players:,}"
            note = f" ({row.note})" if row.note and not brief else " (void)" * row.note.startswith("void")
            lines.append(f"• {_for_chat(f'{row.answer}: {who}{note}')}")
        lines += _more(len(scored_of(round_.result).tally.writers) - len(shown), "answer")
    return "\n".join(lines) + "\n"


def markdown_post(result: SheetResult) -> str:
    names = list(result.totals)
    columns = {f"{rules_of(result.game).unit.title()}s": result.totals}
    columns |= {"Agreement": result.agreement} if sentences.shows_agreement(result) else {}
    standings = result.standings(_MOST_ROWS)
    lines = [f"# {_title(result)}", "", f"🏆 {_for_markdown(sentences.headline(result))}", ""]
    lines += [f"## Standings ({sentences.goal(result)})", ""]
    places = ((rank, name, *(column[name] for column in columns.values())) for rank, name, _ in standings)
    lines += _table(("Rank", "Player", *columns), places)
    lines += _more(len(names) - len(standings), "player")
    for number, round_ in enumerate(result.rounds, 1):
        lines += [f"## {_for_markdown(sentences.round_title(number, round_))}", ""]
        rows = _rows(round_, names)
        cells = ((row.answer, row.players, ", ".join(row.who), row.note) for row in rows)
        lines += _table(("Answer", "Players", "Who", "Note"), cells)
        lines += _more(len(scored_of(round_.result).tally.writers) - len(rows), "answer")
    return "\n".join(lines)


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield f"| {' | '.join(head)} |"
    yield "|" + "---|" * len(head)
    for row in rows:
        yield f"| {' | '.join(_for_markdown(own) if isinstance(own, str) else f'{own:,}' for own in row)} |"
    yield ""


def _more(count: int, noun: str) -> list[str]:
    return [f"and {counted(count, f'more {noun}')}"] if count > 0 else []


def _ordinal(rank: int) -> str:
    ending = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank:,}{ending}"
