"""Decide what each column holds, from its title and its cells together, and which columns make a round.

The steps, each of which a flag overrides:

1. The players' names come from the column with the best title among those whose cells can be names.
2. The answers are the columns with titles such as 'Answer 2'. If there are none, the table is a form, and
   they are all the columns that are not its own records (times, scores, addresses) or about the player.
3. A column of lists is a round. Columns of single answers make one round if their titles follow on from
   each other ('Pet 1', 'Pet 2', or 'Name a pet', 'Name another'), and otherwise a round each.

Every other column is reported as skipped, with a warning if it might hold answers.
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.sheets._lists import matches, size, spread
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Topic, named_game, read_heading
from visualeyes_judge.sheets._sheet import Flags, Layout
from visualeyes_judge.sheets.formats import Grid
from visualeyes_judge.sheets.tables._titles import WHO, Role, Title, read_titles

# What a form records: a date, a yes or no, an address, a link or a code. Then numbers and times.
TIME = re.compile(r"(?i)\W*\d+[-/.] ?\d+[-/.] ?\d+.*|.*\b\d{4}\b.* \d+:\d\d.*")
_RECORD = re.compile(
    rf"(?i){TIME.pattern[4:]}|yes|no|true|false|anonymous|\S+@\S+|https?:\S+|(?=.*\d.*\d)[\w-]{{16,}}"
)
_FIGURE = re.compile(r"(?i)[\d -/:-@]+(?:[ap]m|e\+\d+)?")
_MESSAGE = re.compile(r"(?i)message(?:[ _]?(?:text|body))?|content|text|body")
_ADDRESS = re.compile(r"\S+@\S+")
_LANGUAGE = re.compile(r"(?i)language|sprache|idioma|langue|taal|lingua")
_LOCALE = re.compile(r"[a-z]{2}(?:[-_]\w{2,4})?|\w+ \W?\(.+\)\W?")  # en-GB, English (United Kingdom)
_ABOUT_THE_EVENT = re.compile(
    r"(?i)\b(?:(?:joining|calling|dial+ing in) (?:us )?from|how did you hear|comments|feedback|suggestions)\b"
    r"|^anything else\b"
)
_FOLLOWS_ON = re.compile(r"(?i)\b(?:another|one more|second|third|2nd|3rd|(?:last|final) one|else)\b(?!-)")
_PLACE_MARK = re.compile(r"(?i)[\s\-–—:_#(\[]*(?:answer\s*)?#?\d+[)\]]?$")  # ' [2]' in 'Shells [2]'
_ALSO_TOPICS = (Role.FIGURE, Role.HEADING, Role.SURNAME)  # 'Time', 'Card game', 'Family'
_OUR_REPORT = {"player", "answer", "outcome", "label", "reason"}  # What `score --output` writes.


class TableColumn:
    """A title, and what a sample of the cells under it is like."""

    def __init__(self, index: int, text: str, title: Title, cells: list[str]) -> None:
        self.index, self.text, self.title, self.role = index, text, title, title.role
        self.used = any(cells)
        self.sample = [cell for cell in spread(cells) if cell and cell != text] or [max(cells, default="")]
        self.sizes = [1 if cell.isalnum() else size(cell) for cell in self.sample]
        self.records = self.mostly(_RECORD)
        self.has_words = not (self.records or self.mostly(_FIGURE))
        if self.role in (Role.UNKNOWN, Role.PLAYER) and self.mostly(_ADDRESS):  # Google's 'Username'
            self.role = Role.EMAIL

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        return 2 * sum(bool(pattern.fullmatch(cell[:100])) for cell in self.sample) > len(self.sample)

    def lists(self, least: int) -> bool:
        """Whether half of the cells hold this many answers."""
        return 2 * sum(count >= least for count in self.sizes) >= len(self.sizes)

    def skip(self, notes: Notes) -> None:
        notes.skip(f"column {self.index + 1}", self.text or self.sample[0], "a column with no answers")
        self.note(notes, "skipped")

    def note(self, notes: Notes, use: str) -> None:
        notes.columns[self.index + 1] = self.text, use

    def __str__(self) -> str:
        return quoted(self.text) if self.text else str(self.index + 1)


def columns_of(header: list[str], body: Grid, notes: Notes) -> list[TableColumn]:
    titled = zip(header, read_titles(header), body.columns, strict=True)
    columns = [TableColumn(index, *column) for index, column in enumerate(titled)]
    for column in columns:
        column.note(notes, "other")  # Until its use is known.
    return columns


@dataclass
class RoundColumns:
    columns: list[TableColumn]
    lists: bool
    category: str | None = None


class Plan(NamedTuple):
    player: int
    rounds: list[RoundColumns]
    headings: dict[Topic, int]
    beside_name: dict[Role, int]  # A surname, an id or an address, which tells namesakes apart.
    sent_at: int | None  # The column of times that makes the table a form's.
    messages: int | None  # The column of text, if the table is a chat's export.
    our_report: bool  # Its cells are exact, so nothing in them is split or skipped.


def plan_columns(
    header: list[str], above: list[str], body: Grid, line: int, flags: Flags, notes: Notes
) -> Plan:
    """`above` is the row over the header, which may name a round over each group of columns."""
    columns = columns_of(header, body, notes)
    picked = [named_column(name, columns, line, notes) for name in flags.answer_columns]
    free = [column for column in columns if column.used and column not in picked]
    if flags.player_column:
        player = named_column(flags.player_column, columns, line, notes)
    else:
        player = _player(free, line, notes) if any(header) or not free else free[0]
    free = [column for column in free if column is not player]
    times = [column for column in free if column.mostly(TIME)]
    named = [column for column in free if column.title.topic and _names_rounds(column, free, player, body)]
    headings = {topic: column.index for column in reversed(named) if (topic := column.title.topic)}
    further = [c for c in free if player.role in (Role.PLAYER, Role.UNKNOWN) and _tells_apart(c, player)]
    beside = {column.role: column.index for column in further}
    free = [c for c in free if c.index not in (*headings.values(), *beside.values()) or c.role is Role.EMAIL]
    for column in (column for column in free if _LANGUAGE.fullmatch(column.text) and times[1:]):
        if len(set(column.sample)) == 1 or any(map(_LOCALE.fullmatch, column.sample)):
            column.role = Role.REMARK  # Microsoft Forms notes the language in which the form was shown.
    timed = not headings and (times or any(column.role is Role.FIGURE for column in free))
    timed = timed and not any(column.role is Role.ANSWER or column.title.prompt for column in free)
    texts = [column for column in picked or free if timed and _MESSAGE.fullmatch(column.text)][:1]
    answers = picked or texts or (_answers(free, flags) if any(header) else free)
    if not answers:
        raise notes.error("no column holds answers. Title one 'Answer', or pass --answer-column.", line)
    our_report = _OUR_REPORT.issubset(header)
    rounds = [RoundColumns(answers, False)] if our_report else _rounds(answers, flags)
    _doubt_rounds(rounds, flags, line, notes)
    for own in rounds:
        _add_untitled(own, [] if picked else free, body, notes)
        own.category = _category(own, above, alone=len(rounds) == 1)
    taken = {column for own in rounds for column in own.columns}
    for column in free:
        if column not in taken:
            _skip(column, answers, line, notes, warn=not (picked or texts))
    for column in taken:
        column.note(notes, "answers")
    player.note(notes, "names")
    messages = texts[0].index if texts == answers else None
    return Plan(
        player.index, rounds, headings, beside, times[-1].index if times else None, messages, our_report
    )


def _names_rounds(column: TableColumn, others: list[TableColumn], player: TableColumn, body: Grid) -> bool:
    """Under 'Game' or 'Card' may stand answers. A round's name is the same for several players."""
    if len(set(column.sample)) == len(set(player.sample)) == len(player.sample) > 1:
        return False
    questions = any(other.title.stem and other.has_words and other.role is Role.UNKNOWN for other in others)
    if not questions or not column.has_words or any(other.role is Role.ANSWER for other in others):
        return True
    labelled = named_game(column.sample[0]) or read_heading(column.sample[0])
    return bool(labelled) or 3 * len(set(body.columns[player.index])) < 2 * len(body)


def _tells_apart(column: TableColumn, player: TableColumn) -> bool:
    if column.role is Role.SURNAME:  # Further off, 'Family' is a question.
        return abs(column.index - player.index) == 1 or "name" in column.text.lower()
    return (
        column.mostly(_ADDRESS)
        if column.role is Role.EMAIL
        else column.role is Role.ID and len(column.text) > 2
    )


def named_column(name: str, columns: list[TableColumn], line: int, notes: Notes) -> TableColumn:
    """The column that a flag gives by its number, or else by its title."""
    for column in columns:
        own = str(column.index + 1) if name.isdecimal() else column.text
        if name.lower().split() == own.lower().split():
            return column
    known = listed(list(map(str, columns)), 8)
    raise notes.error(f"there is no column {quoted(name)}. The columns are {known}.", line)


def _player(columns: list[TableColumn], line: int, notes: Notes) -> TableColumn:
    def rank(column: TableColumn) -> tuple[bool, int]:
        # A form's own 'Name' column is empty or 'anonymous' when people do not sign in.
        return column.has_words and not column.lists(3), -WHO.index(column.role)

    titled = sorted((column for column in columns if column.role in WHO), key=rank, reverse=True)
    unknown = [column for column in columns if column.role is Role.UNKNOWN and column.has_words]
    has_answers = any(column.role is Role.ANSWER for column in columns)
    addresses = [column for column in titled if column.role is Role.EMAIL]
    if addresses and unknown and not titled[0].has_words and _is_in(unknown[0], addresses[0]):
        best, sure = unknown[0], False
    elif titled and (titled[0].has_words or not (has_answers and unknown)):
        best = titled[0]
        rivals = [column for column in titled if rank(column) == rank(best) and column.sample != best.sample]
        sure = not rivals and (best.role is Role.PLAYER or len(unknown) <= (not has_answers))
    elif unknown and (has_answers or not unknown[0].text):
        best, sure = unknown[0], not unknown[0].text
    else:
        remedy = f"Title one 'Player', or pass --player-column {unknown[0].index + 1 if unknown else 'N'}"
        raise notes.error(f"no column holds the players' names. {remedy}.", line)
    if not sure:
        notes.warn("columns", line, f"the names were taken from column {best}. If not, pass --player-column.")
    return best


def _is_in(names: TableColumn, addresses: TableColumn) -> bool:
    """Whatever its title, a column of names shows in the addresses beside it: Ann, ann.lee@example.org."""
    pairs = zip(names.sample, addresses.sample, strict=False)
    return 2 * sum(name.lower().split()[0] in address.lower() for name, address in pairs) > len(names.sample)


def _answers(columns: list[TableColumn], flags: Flags) -> list[TableColumn]:
    titled = [column for column in columns if column.role is Role.ANSWER]
    if general := [column for column in titled if not column.title.stem or column.title.round]:
        return general
    asked = [column for column in columns if column in titled or (column.text and _may_be_a_question(column))]
    if titled or any(column.lists(3) or (column.title.several and column.lists(2)) for column in asked):
        # Beside lists, 'Austin, TX' is a place, unless its cells vary in length or match one another.
        # And a question that nobody answers with a list, such as 'Which team?', is not part of the game.
        aside = [c for c in asked if c.text.endswith("?") and max(c.sizes) == 1 and flags.answers_each != 1]
        prompts = [c for c in asked if c.title.prompt and (titled or c not in aside)]
        return [c for c in asked if c in titled or c in prompts or c.title.several or _short_lists(c)]
    if flags.answers_each == 1 and asked:  # Among the questions, a yes or no answers one too.
        among = (c for c in columns if asked[0].index < c.index < asked[-1].index and c.title.prompt)
        asked = sorted({*asked, *(c for c in among if c.role is Role.UNKNOWN)}, key=lambda c: c.index)
    # Numbers are answers if they are asked for, or if they stand among the questions and repeat.
    first = min((column.index for column in asked if column.has_words), default=0)
    numbers = [
        c
        for c in asked
        if c.index > first and (flags.answers_each == 1 or len(set(c.sample)) < len(c.sample))
    ]
    worded = [
        column for column in asked if column.has_words or column.title.prompt or column in numbers
    ] or asked
    vague = [column for column in worded if column.role is Role.UNKNOWN and not column.title.stem]  # 'Text'
    return vague if vague and flags.answers_each != 1 and not any(c.title.prompt for c in worded) else worded


def _short_lists(column: TableColumn) -> bool:
    varied = len(set(column.sample)) > 1 and matches([column.sample]) > 0
    return max(column.sizes) > 1 and (set(column.sizes) != {2} or varied)


def _may_be_a_question(column: TableColumn) -> bool:
    if column.role is Role.UNKNOWN and not _ABOUT_THE_EVENT.search(column.text):
        return not column.records
    band_name = column.role is Role.OTHER_NAME and bool(column.title.stem)
    could_be_a_topic = band_name or column.role in _ALSO_TOPICS
    return (could_be_a_topic and column.has_words) or (column.lists(3) and column.role is not Role.REMARK)


def _rounds(columns: list[TableColumn], flags: Flags) -> list[RoundColumns]:
    """Group the columns of answers."""
    splits = flags.layout is not Layout.ANSWER_ROWS and flags.separator != "none"
    a_round_each = flags.layout is Layout.QUESTION_COLUMNS or (flags.answers_each == 1 and not flags.layout)
    beside_lists = any(column.lists(2) for column in columns)
    numbered = {c for c in columns if c.title.place and c.role is Role.ANSWER and len(columns) > 1}
    numbered_lists = all(column.lists(3) for column in numbered)
    rounds: dict[object, RoundColumns] = {}
    seen: Counter[Title] = Counter()
    key: object = None
    for before, column in zip([None, *columns], columns, strict=False):
        title, is_numbered = column.title, column in numbered
        lists = splits and (
            numbered_lists if is_numbered else _holds_lists(column, flags, len(columns), beside_lists)
        )
        same_words = before is not None and before.title.stem == title.stem
        follows_on = same_words or flags.layout or (before and _follows_on(column, before))
        if lists or a_round_each:
            key = column
        elif is_numbered:  # 'Answer 1' for a second time starts another round.
            seen[title] += 1
            key = (title.round, title.stem, seen[title])
        elif not (before and follows_on and before.title.round == title.round and not rounds[key].lists):
            key = column
        rounds.setdefault(key, RoundColumns([], lists)).columns.append(column)
    for own in rounds.values():
        own.columns.sort(key=lambda column: column in numbered and (column.title.place or 0))
    return sorted(rounds.values(), key=lambda own: own.columns[0].title.round or 0)


def _follows_on(column: TableColumn, before: TableColumn) -> bool:
    """'Name another pet' does, but 'A colour that someone else likes' asks for something new."""
    new_words = set(_FOLLOWS_ON.sub("", column.text).lower().split()) - set(before.text.lower().split())
    nothing_new = sum(len(word.strip("?:.!")) > 3 for word in new_words - {"name", "something"}) == 0
    return bool(_FOLLOWS_ON.search(column.text)) and (nothing_new or _match_across([before, column]))


def _holds_lists(column: TableColumn, flags: Flags, among: int, beside_lists: bool) -> bool:
    if flags.separator or column.lists(3) or (flags.layout is Layout.PLAYER_ROWS and among == 1):
        return among == 1 or max(column.sizes) > 1
    asks_for_one = flags.answers_each == 1 or (column.title.prompt and not column.title.several)
    if asks_for_one or not column.text:  # 'Name a city': Paris, Texas
        return False
    return column.lists(2) or (max(column.sizes) > 1 and (beside_lists or column.title.several))


def _doubt_rounds(rounds: list[RoundColumns], flags: Flags, line: int, notes: Notes) -> None:
    """Warn where the columns could be grouped another way."""

    def doubt(columns: list[TableColumn], said: str) -> None:
        names = listed(list(map(str, columns)))
        subject = f"columns {names} were" if columns[1:] else f"column {names} was"
        notes.warn("columns", line, f"{subject} {said}.")

    for columns in (own.columns for own in rounds if len(own.columns) > 1):
        stems = {column.title.stem for column in columns if not _FOLLOWS_ON.search(column.text)}
        like_questions = columns[0].text.startswith("Q") or columns[0].title.prompt
        if len(stems) > 1 or (like_questions and not _match_across(columns)):
            doubt(columns, "read as one round. If each is its own question, pass --layout question-columns")
    apart = [own for own in rounds if len(own.columns) == 1 and not own.columns[0].title.round]
    if flags.layout or flags.answers_each == 1 or len(apart) < 2:
        return
    singles, lists = ([own.columns[0] for own in apart if own.lists is kind] for kind in (False, True))
    prompts = sum(column.title.prompt for column in singles)
    if len(singles) > 1 and not prompts and _match_across(singles):
        remedy = "Pass --layout player-rows if they are one round, or else --layout question-columns."
        raise notes.error(f"it is not clear what {listed(list(map(str, singles)))} are. {remedy}", line)
    if len(singles) > max(prompts, 1) or (singles and lists):
        doubt(singles, "given one round each. If not, use --answer-column or --layout player-rows")
    if short := [column for column in lists if column.title.place or max(column.sizes) < 3]:
        doubt(short, "read as lists. If not, pass --separator none, or use --answer-column")


def _match_across(columns: list[TableColumn]) -> bool:
    """Answers match within a round. So do enough match from column to column for these to be one round?"""
    within = matches(column.sample for column in columns)
    across = matches([[cell for column in columns for cell in column.sample]]) - within
    return 2 * across >= max(within, 1)


def _add_untitled(own: RoundColumns, free: list[TableColumn], body: Grid, notes: Notes) -> None:
    """A merged title stands over several columns, and a typed row may run past the header."""
    last = max(own.columns, key=lambda column: column.index)
    for index, column in enumerate((c for c in free if c.index > last.index), last.index + 1):
        if column.index != index or column.text or not last.text or last.has_words > column.has_words:
            break
        own.columns, own.lists, cell = [*own.columns, column], False, column.sample[0]
        if not last.title.several:
            line = body.lines[body.columns[index].index(cell)]
            notes.warn("columns", line, f"{quoted(cell)} stands under no heading, and was read as an answer.")


def _category(own: RoundColumns, above: list[str], alone: bool) -> str | None:
    first = own.columns[0]
    worded = first.title.stem or first.role in _ALSO_TOPICS
    text = first.text if worded else above[first.index] if above and not alone else ""
    if first.title.stem and first.title.place and len(own.columns) > 1:
        text = _PLACE_MARK.sub("", text[:300]) if not alone or " " in first.title.stem else ""
    heading = read_heading(text)
    return (heading.value if heading else " ".join(text.split())) or None


def _skip(column: TableColumn, answers: list[TableColumn], line: int, notes: Notes, warn: bool) -> None:
    column.skip(notes)
    known = column.role is not Role.UNKNOWN or (not column.text and column.index < answers[0].index)
    expected = not column.lists(3) if column.role is Role.REMARK else known and not column.has_words
    expected |= column.role in (Role.ID, Role.ROW_NUMBER) and " " not in "".join(column.sample)
    expected |= column.mostly(TIME) and column.index < answers[0].index
    if column.role in (Role.FIGURE, Role.REMARK) and answers[0].index < column.index < answers[-1].index:
        expected &= (
            not answers[0].title.stem or " - " in column.text or "[" in column.text
        )  # 'Age' may be asked.
    if warn and not expected:
        numbers = sorted(other.index + 1 for other in (*answers, column))
        flags = " ".join(f"--answer-column {number}" for number in numbers[:20])
        notes.warn("columns", line, f"column {column} was skipped. If it holds answers, pass {flags}.")
