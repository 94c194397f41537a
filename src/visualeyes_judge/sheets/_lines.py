"""Read a sheet that was typed as text: a name with its answers beside it, or under it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._draft import Draft, Entries
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._labels import SUM, TALLY, named_game
from visualeyes_judge.sheets._lists import BULLET, check_lists, split_lines, split_list, usual_separator
from visualeyes_judge.sheets._marks import Line, bare_name, category_lines, take_apart
from visualeyes_judge.sheets._names import name_key

# What hosts note down beside the answers.
_NOTE = re.compile(
    r"(?:final |running )?(?:date|time|notes?|nb|ps|title|location|venue|where|when|players|teams|source"
    r"|scores?|totals?|points|blocks|winners?|results?|rules|comments?|subject"
    r"|(?:exported|generated|created)(?: \w+)?)"
)
_SCORES = re.compile(rf"(?i)(?:{SUM}|(?:final )?(?:results|standings)):?")
_SCORE = re.compile(rf"(?i)\d{{1,3}}|{TALLY}")
_NOTE_OR_NAME = re.compile(r"host|hosted by|scorer|judge|event|place")
_SEAT = re.compile(r"(?P<name>\d+)(?::| -)\s*(?P<rest>[^,;]*[,;].*)")  # Players who go by a number.
_NAME_LABELS = ("name", "player", "player name", "team")


@dataclass(slots=True)
class _Player:
    name: str
    line: Line
    listed: list[tuple[int, str]] = field(default_factory=list)


def read_lines(text: str, draft: Draft) -> None:
    _Reader(take_apart(text), draft).read()


class _Reader:
    """Decides what each line is from its own shape and that of the lines after it."""

    def __init__(self, lines: list[Line], draft: Draft) -> None:
        self._lines, self._draft = lines, draft
        sample = [
            line for line in lines[:400] if not (line.label or line.rule or line.carried or _is_note(line))
        ]
        inline = [line for line in sample if line.inline]
        self._usual = usual_separator([line.rest for line in inline] or [line.body for line in sample])
        self._mostly_inline = 3 * sum(not _is_answer_label(line) for line in inline) > len(sample)
        # 'Ann: cat', with her other answers on the lines under it.
        self._lists_run_on = len(sample) >= 2 * len(inline) and not any(map(self._is_list, inline))
        self._bullets_are_answers = any(
            a.bulleted and b.bulleted and not a.inline for a, b in pairwise(sample)
        )
        self._categories = category_lines(lines, self._is_list)
        self._players: list[_Player] = []
        self._open: _Player | None = None  # The player whose list may go on.
        self._started = 0

    def read(self) -> None:
        in_scores = False
        for index, line in enumerate(self._lines):
            below = self._lines[index + 1 : index + 3]
            in_scores = (in_scores and _is_score(line)) or _heads_scores(line, below)
            if in_scores:
                self._note(line)
            elif line.rule:
                if not self._open or self._open.listed:  # Otherwise it underlines a name.
                    self._pause(line)
            elif line.label and not (self._open and self._continues_list(line)):
                self._flush()
                self._draft.label(line.label, line.number)
            elif line.number in self._categories:
                self._pause(line, line.body.rstrip(":"))
            elif line.bulleted:
                self._bulleted(line, below)
            elif line.name is not None:
                self._marked(line, line.name, below)
            else:
                self._bare(line, below)
        if self._started == 1 and self._players and _is_run_of_lines(self._players[0]):
            raise self._draft.error(
                "these lines do not show where a name or a list starts. "
                "Write each player as 'Ann: cat, dog, fox', or leave an empty line between players.",
                self._players[0].line.number,
            )
        self._flush()

    def _continues_list(self, line: Line) -> bool:
        """Whether a line that looks like a label is an answer, as in '- round two'."""
        assert self._open
        return line.bulleted and not (line.after_gap or self._open.line.bulleted or self._open.line.inline)

    def _bulleted(self, line: Line, below: list[Line]) -> None:
        player = self._open
        if player and player.line.bulleted and not player.line.inline and line.indent <= player.line.indent:
            player = None
        if (not player or player.line.inline) and (seat := _SEAT.fullmatch(line.text)) and not line.name:
            line.name, line.rest = seat["name"], seat["rest"]
        if self._heads_players(line, below) and (line.after_gap or not player):
            self._title(line)
            return
        # One answer may hold a colon. A run of such lines, with lists, is a run of players.
        alike = [other for other in below if other.bulleted and other.indent == line.indent]
        names_run = bool(alike) and all(other.name for other in alike) and self._is_list(line)
        if line.inline and (not player or player.line.inline or (names_run and not player.listed)):
            if player and not player.listed and not player.line.inline:
                self._players.pop()
                self._title(player.line)
            self._marked(line, line.name or "", below)
        elif (
            below
            and below[0].indent > line.indent
            and not (player and player.listed and not player.line.bulleted)
        ):
            self._start(line.name or line.body, line)
        elif player and line.name and not line.rest and player.line.bulleted:
            self._start(line.name, line)
        elif player:
            player.listed.append((line.number, line.text))
        elif line.body and below and not below[0].bulleted and not below[0].after_gap and not below[0].label:
            self._start(line.name or line.body, line)
        else:
            self._draft.skip(line.number, line.text)

    def _marked(self, line: Line, name: str, below: list[Line]) -> None:
        player = self._open
        if name.lower() in _NAME_LABELS and line.rest and not self._is_list(line):
            if read_heading(line.rest).role is not Role.ANSWER:  # Otherwise it is a header, 'Name: answers'.
                self._start(line.rest, line, listed=False)
        elif _is_answer_label(line):
            if player and line.rest:
                player.listed.append((line.number, line.rest))
            elif line.rest:
                self._draft.skip(line.number, line.text)
        elif player and self._is_answer_with_mark(line, player):
            player.listed.append((line.number, line.text))
        elif _is_note(line) or (
            _NOTE_OR_NAME.fullmatch(name_key(name)) and line.rest and not self._is_list(line)
        ):
            self._note(line)
        elif self._is_title(line, name, below):
            self._title(line)
        else:
            if line.after_gap and line.rest and below and below[0].inline and not below[0].after_gap:
                self._pause(line)
            self._start(name, line)

    def _is_answer_with_mark(self, line: Line, player: _Player) -> bool:
        if line.after_gap or not line.rest or self._mostly_inline or player.line.inline:
            return False
        return not self._is_list(line) and not (player.listed and self._lines_bulleted(player))

    def _is_title(self, line: Line, name: str, below: list[Line]) -> bool:
        """'Game night: 14 March' or 'Things with a shell:', above the players."""
        if line.heading:
            return bool(line.rest) or not self._heads_list(line, below)
        if not line.rest:
            indented = self._heads_players(line, below) and below[0].indent > line.indent
            apart = line.after_gap or not self._players
            return indented or (apart and len(name.split()) > 2 and not self._heads_list(line, below))
        if self._started or not below:
            return False
        if named_game(name) or re.search(r"(?i)\b(?:night|party|sheet|answers|export|report)\b", name):
            return not self._is_list(line) or below[0].after_gap or bool(below[0].label)
        return not self._is_list(line) and bool(below[0].label) and not self._draft.rounds

    def _bare(self, line: Line, below: list[Line]) -> None:
        player = self._open
        if player and not line.heading and self._is_answer(line, player, below):
            player.listed.append((line.number, line.text))
        elif (self._heads_list(line, below) and _could_be_name(line.body)) or (
            self._started and line.after_gap and not self._mostly_inline and self._is_lone_name(line, below)
        ):
            self._start(bare_name(line.body), line)
        else:
            self._title(line)

    def _is_answer(self, line: Line, player: _Player, below: list[Line]) -> bool:
        if player.line.inline:
            runs_on = self._lists_run_on and not line.after_gap and not (below and below[0].bulleted)
            return line.carried or line.indent > player.line.indent or runs_on
        if player.line.bulleted and not self._lines_bulleted(player):
            return not line.after_gap
        if (below and below[0].bulleted) or self._lines_bulleted(player):
            return False
        if line.after_gap:
            return (
                not player.listed
                and not self._mostly_inline
                and bool(player.line.name or player.line.heading)
            )
        if len(player.listed) == 1 and len(split_list(player.listed[0][1], self._usual)) > 1:
            # Names and lists on alternate lines.
            next_is_list = bool(below) and len(split_list(below[0].body, self._usual)) > 1
            if next_is_list and len(split_list(line.body, self._usual)) == 1:
                return False
        if below and _is_answer_label(below[0]):
            return False
        return not (player.listed and below and below[0].indent > line.indent <= player.line.indent)

    def _heads_players(self, line: Line, below: list[Line]) -> bool:
        return (
            not line.rest
            and bool(below)
            and below[0].inline
            and self._is_list(below[0])
            and not _is_answer_label(below[0])
            and not below[0].after_gap
        )

    def _heads_list(self, line: Line, below: list[Line]) -> bool:
        """Whether the lines under this one are answers."""
        below = [other for other in below if not other.rule]
        if not below or below[0].label or below[0].heading:
            return False
        first, second = below[0], below[-1]
        if first.bulleted:
            return second.indent <= first.indent
        if _is_answer_label(first):
            return True
        if first.name is not None and (self._mostly_inline or not first.rest or self._is_list(first)):
            return False
        if second is not first and (second.bulleted or second.indent > first.indent):
            return False
        if first.indent > line.indent or len(split_list(first.body, self._usual)) > 1:
            return not self._mostly_inline or first.indent > line.indent or line.name is not None
        if line.name is None and not line.after_gap and self._open and self._open.line.inline:
            return False
        return not first.after_gap and (not self._mostly_inline or line.name is not None)

    def _is_lone_name(self, line: Line, below: list[Line]) -> bool:
        """A player who wrote nothing, among others who have lists."""
        alone = not below or below[0].after_gap
        return alone and len(line.body.split()) <= 2 and _could_be_name(line.body)

    def _is_list(self, line: Line) -> bool:
        return len(split_list(line.rest, self._usual)) > 1

    def _lines_bulleted(self, player: _Player) -> bool:
        return bool(player.listed) and bool(BULLET.match(player.listed[-1][1]))

    def _start(self, name: str, line: Line, listed: bool = True) -> None:
        if not listed:
            line.rest = ""
        self._open = _Player(name, line, [(line.number, line.rest)] if line.rest else [])
        self._players.append(self._open)
        self._started += 1

    def _note(self, line: Line) -> None:
        self._open = None
        self._draft.warn("notes", line.number, f"{quoted(line.text)} was read as a note, and was skipped.")

    def _title(self, line: Line) -> None:
        if not self._started and self._draft.name_game(line.body, line.number):
            return
        if line.heading:
            self._draft.comments.add(line.number)
            if not line.after_gap and self._open and not self._mostly_inline:
                return  # A comment inside a list.
        if self._players and not (line.after_gap or line.heading or line.name):
            self._open = None
            self._draft.skip(line.number, line.text)
        else:
            self._pause(line, line.body.rstrip(":"))

    def _pause(self, line: Line, title: str = "") -> None:
        self._flush()
        self._draft.pause(line.number, title)

    def _flush(self) -> None:
        players, self._players, self._open = self._players, [], None
        if not players:
            return
        lists: list[list[str]] = []
        numbers: list[int] = []
        for player in players:
            if len(player.listed) > 1 and re.fullmatch(TALLY, player.line.rest.lower()):
                del player.listed[0]  # 'Ann - 2 points', over her list.
            texts = [text for _, text in player.listed]
            if texts == [player.line.rest] and player.line.inline:
                parts = [split_list(texts[0], self._usual)]
            else:
                parts = split_lines(texts, self._usual, lone_bullet_lists=not self._bullets_are_answers)
            lists.append([answer for part in parts for answer in part])
            numbers += [number for (number, _), part in zip(player.listed, parts, strict=True) for _ in part]
        entries = Entries.from_lists([p.name for p in players], [p.line.number for p in players], lists)
        entries.lines = np.array(numbers, np.int64)
        for row, doubt in check_lists([p.listed[0][1] if len(p.listed) == 1 else "" for p in players], lists):
            self._draft.warn("unclear lists", players[row].listed[0][0], doubt)
        self._draft.add(entries)


def _is_note(line: Line) -> bool:
    return line.name is not None and bool(_NOTE.fullmatch(line.name.lower()))


def _is_score(line: Line) -> bool:
    return line.inline and bool(_SCORE.fullmatch(line.rest))


def _heads_scores(line: Line, below: list[Line]) -> bool:
    """'Final scores', over 'Ann: 4'."""
    return bool(below) and _is_score(below[0]) and bool(_SCORES.fullmatch(line.body))


def _is_answer_label(line: Line) -> bool:
    """'Answers:' or 'Answer 2: dog', under a name."""
    return (
        line.name is not None
        and line.name[:6].lower() == "answer"
        and read_heading(line.name).role is Role.ANSWER
    )


def _is_run_of_lines(player: _Player) -> bool:
    """Whether nothing but its place makes the first line a name."""
    head = player.line
    return (
        head.name is None
        and head.body == head.text
        and not any(BULLET.match(text) for _, text in player.listed)
    )


def _could_be_name(text: str) -> bool:
    if text.endswith((".", "!", "?")) and len(text.split()) > 2:
        return False
    return (
        bool(text)
        and len(text.split()) <= 5
        and len(text) <= 60
        and text.count(",") < 2
        and not named_game(text)
    )
