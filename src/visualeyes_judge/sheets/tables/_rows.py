"""Read a table's rows by a plan: cut them into rounds, and pair each name with its answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.arrays import Ints
from visualeyes_judge.sheets._lists import ListStyle, one_answer, size, spread
from visualeyes_judge.sheets._names import name_key, number_values
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Entries, Heading, Part, Topic, entries_of, read_headings
from visualeyes_judge.sheets._sheet import MAX_ROUNDS, Flags, Layout
from visualeyes_judge.sheets.formats import Grid, filled_cells, rows_with
from visualeyes_judge.sheets.tables._columns import Plan
from visualeyes_judge.sheets.tables._titles import Role

FOOTER = re.compile(r"(?i)(?:(?:grand |sub)?totals?|scores?|points|blocks|sum|average|winners?|notes?):?")
_NO_NAME = re.compile(r"[,;:|\t]|^#|(?:\S+\s+){4}")  # 'Bo;ant;bee', or a sentence.
# The cells that may start a heading row, such as '## Round 2', in a column that is joined by line ends.
_HEADING = re.compile(r"(?i)\n((?=[#*=rqctpdgf])\W{0,5}(?:r(?:ou)?nd|[rq]\d|cat|que|top|pic|dic|gam|fin).*)")
_ERRORS = "VALUE|REF|DIV/0|NUM|NULL|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN"
_FAILED_FORMULA = re.compile(rf"#(?:N/A|NAME\?|GETTING_DATA|(?:{_ERRORS})!)|Err:5\d\d")
# How an export keeps a spreadsheet from running text as a formula: ="007", '=1+1 or a;'-2.
_PROTECTED = re.compile(r"""^="(.*)"$|(?:^|(?<=;))'(?=[' "]*[-=+@＝＋－＠])""")

Piece = Heading | Break | Grid


def read_rows(pieces: list[Piece], plan: Plan, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    several = len(plan.rounds) > 1
    one_column = len(plan.rounds[0].columns) == 1 and not several
    if one_column and plan.rounds[0].lists and not (flags.layout or flags.separator):
        plan.rounds[0].lists = _rows_are_lists([own for own in pieces if isinstance(own, Grid)], plan, notes)
    answer_rows = one_column and not plan.rounds[0].lists
    # A form with one question looks the same as a log with one answer a row, until it is known to take one.
    answer_rows &= not (plan.sent_at is not None and flags.answers_each == 1)
    from_form = not answer_rows and (plan.sent_at is not None or several)
    sample = [cell for own in plan.rounds if own.lists for cell in own.columns[0].sample]
    lists, topic = ListStyle(sample, flags), Topic.ROUND if several else Topic.CATEGORY
    settled = plan.our_report or flags.separator == "none" or (one_column and bool(flags.layout))
    settled |= flags.answers_each == 1
    parts: list[Part] = []
    for piece in pieces:
        if not isinstance(piece, Grid):
            parts.append(piece)
        elif len(rows := piece if plan.our_report else _without_notes(piece, plan, flags, notes)):
            rows = _oldest_first(rows, plan) if from_form else rows
            names = _names(rows, plan, answer_rows, notes)
            for own in plan.rounds:
                if several or (own.category and not parts):
                    parts.append(Heading(topic, own.category or "", notes.at(rows.lines[0])))
                cells = Grid([rows.columns[column.index] for column in own.columns], rows.lines)
                own_lists = lists if own.lists else None
                found = read_cells(names, cells, own_lists, notes, settled, plan.our_report)
                parts.append(found._replace(once_each=not answer_rows, from_form=from_form))
    if several and all(len(own.columns) == 1 for own in plan.rounds):
        return Layout.QUESTION_COLUMNS, parts
    return Layout.ANSWER_ROWS if answer_rows else Layout.PLAYER_ROWS, parts


def _rows_are_lists(rounds: list[Grid], plan: Plan, notes: Notes) -> bool:
    """Where players have several rows each, a row is one answer, unless every row is a list."""
    [column] = plan.rounds[0].columns
    players = sum(len(set(rows.columns[plan.player]) - {""}) for rows in rounds)
    if 3 * players <= 2 * sum(map(len, rounds)):
        return min(column.sizes) > 1 and max(column.sizes) > 2
    if max(column.sizes) == 2 and not column.title.several:
        said = "the cells were read as lists. If each is one answer, pass --layout answer-rows."
        notes.warn("unclear lists", rounds[0].lines[0], said)
    return True


def read_cells(
    names: list[str], cells: Grid, lists: ListStyle | None, notes: Notes, settled: bool, exact: bool = False
) -> Entries:
    """A row for each name: one list, or an answer in each cell. If that is `settled`, no doubt is raised."""
    columns, lines = [_restored(column, cells.lines, notes, exact) for column in cells.columns], cells.lines
    if lists:
        found = entries_of(notes.unit, names, lines, lists.split_all(columns[0], lines, notes))
        return found._replace(numbered_rounds=lists.numbered_rounds)
    first, together = columns[0], "" if settled else "".join(columns[0])
    if "," in together or ";" in together or "\n" in together:  # All of a player's answers in the first cell?
        listing = {cell for cell in set(first) if re.search("[,;\n]", cell) and size(cell) > 1}
        alone = [row for row in rows_with(first, listing) if not any(own[row] for own in columns[1:])]
        mark = "" if columns[1:] else ","
        notes.warn_each("unclear lists", alone, lambda row: (lines[row], one_answer(first[row], mark)))
    texts = list(chain.from_iterable(zip(*columns, strict=True))) if columns[1:] else first
    owners = np.repeat(np.arange(len(names)), len(columns))
    return Entries(notes.unit, names, lines, texts, owners, lines[owners])


def cut_into_rounds(
    body: Grid, header: list[str], columns: dict[Topic, int], margin: int | None, notes: Notes
) -> Iterator[Piece]:
    """Cut at heading rows and repeats of the header, and then by the `columns` that name rounds.

    A heading row starts in the first column. It could be a player's or an answer instead, so it needs two of
    three signs: clear words, no other cell, and a first column that is the `margin` and holds no answers.
    """
    first = next((index for index, column in enumerate(body.columns) if any(column)), 0)
    cells, cuts = body.columns[first], dict[int, Heading | Break]()
    # Searching a crowd's names is slow, so a long table is searched only if it shows a heading's usual words.
    text = "" if first in columns.values() else "\n".join(cells)
    worth_it = len(cells) < 10_000 or any(word in text for word in ("ound ", "OUND ", "ategory"))
    marked = set(_HEADING.findall("\n" + text)) if worth_it else set()
    rows = rows_with(cells, marked | ({header[first]} - {""} if header[first] in cells else set()))
    rows = [row for row in rows if cells[row] == header[first] or sum(map(bool, body.row(row))) <= 2]
    for row, heading in zip(rows, read_headings(body.text(row, "\t") for row in rows), strict=True):
        own, place = set(body.row(row)) - {""}, notes.at(body.lines[row])
        if len(own) > 1 and 2 * len(own.intersection(header)) > len(own):
            notes.skip(place, body.text(row), "the header again")
            cuts[row] = Break(place)
        elif heading and sum((heading.sure, len(own) == 1, first == margin)) >= 2:
            cuts[row] = heading._replace(place=place)
    for start, end in pairwise([-1, *cuts, len(body)]):
        yield from [cuts[start]] if start in cuts else ()
        if end > start + 1:
            yield from _by_columns(body.between(start + 1, end), columns, notes)


def _by_columns(rows: Grid, columns: dict[Topic, int], notes: Notes) -> Iterator[Heading | Grid]:
    """Gather each round's rows, in the order in which the rounds appear."""
    if not columns:
        yield rows
        return
    keys, values = np.zeros(len(rows), np.int64), {}
    for topic, index in columns.items():
        codes, cells = number_values(rows.columns[index])
        codes = codes[_fill_down(rows.columns[index])]
        values[topic] = (codes, cells)
        same, _ = number_values(list(map(_round_key, cells)))
        keys = np.unique(keys * len(cells) + same[codes], return_inverse=True)[1]
    if keys.max() >= MAX_ROUNDS:
        raise notes.error(f"a sheet holds at most {MAX_ROUNDS:,} rounds. Split the file.")
    order = np.argsort(keys, kind="stable")
    for own in sorted(np.split(order, np.flatnonzero(np.diff(keys[order])) + 1), key=lambda own: own[0]):
        place = notes.at(rows.lines[own[0]])
        found = {topic: cells[codes[own[0]]] for topic, (codes, cells) in values.items()}
        texts = {topic: _PROTECTED.sub(r"\1", cell) for topic, cell in found.items()}
        title = texts.pop(Topic.ROUND, "")
        [heading] = read_headings([title])
        named = "" if _round_key(title).isdecimal() else heading.value if heading else title
        yield Heading(Topic.ROUND, named, place)
        yield from (Heading(topic, text, place) for topic, text in texts.items() if text)
        yield rows.take(own)


def _round_key(cell: str) -> str:
    """The same for 2, 02, 2.0, R2 and 'Round 2'."""
    found = re.fullmatch(r"(?i)(?:round|rnd|r)? ?0*(\d+)(?:\.0)?", cell)
    return found[1] if found else " ".join(cell.casefold().split())


def _fill_down(column: list[str]) -> Ints:
    """For each row, the nearest row at or above it that is filled, as under merged cells."""
    return np.maximum.accumulate(np.where(filled_cells(column), np.arange(len(column)), 0))


def _without_notes(rows: Grid, plan: Plan, flags: Flags, notes: Notes) -> Grid:
    """Drop the rows that are no player's: a remark, a total, a row typed with another delimiter."""
    names = rows.columns[plan.player]
    answers = Grid([rows.columns[c.index] for own in plan.rounds for c in own.columns], rows.lines)
    unanswered = np.flatnonzero(answers.filled() == 0).tolist()
    skipped = {row for row in unanswered if not names[row] or _NO_NAME.search(names[row][:200])}
    last = len(rows) - 1
    while last and (last in skipped or FOOTER.fullmatch(names[last])):
        skipped.add(last)
        last -= 1
    skipped = {row for row in skipped if rows.lines[row] not in flags.keep_lines}
    notes.restorable.update(int(rows.lines[row]) for row in skipped.difference(unanswered))
    for row in sorted(skipped):
        notes.skip(rows.lines[row], rows.text(row), "not understood", "")
    return rows.take(np.delete(np.arange(len(rows)), list(skipped))) if skipped else rows


def _names(rows: Grid, plan: Plan, answer_rows: bool, notes: Notes) -> list[str]:
    names = rows.columns[plan.player]
    if plan.our_report:
        names = [_PROTECTED.sub(r"\1", name) for name in names]
    if (index := plan.beside_name.get(Role.SURNAME)) is not None:
        names = [f"{a} {b}".strip() for a, b in zip(names, rows.columns[index], strict=True)]
    by_address = None if answer_rows else plan.beside_name.get(Role.EMAIL)
    if (index := plan.beside_name.get(Role.ID) if by_address is None else by_address) is not None:
        names = _told_apart(names, rows.columns[index])
    if by_address is not None:
        _doubt_shared_addresses(names, rows.columns[by_address], rows.lines, notes)
    if all(names):
        return names
    written = list(filter(None, names))
    if answer_rows and names[0] and len(set(written)) == len(written) <= len(names) * 2 / 3:
        return [names[row] for row in _fill_down(names).tolist()]
    nameless, unit = np.flatnonzero(~filled_cells(names)), notes.unit.split()[-1]
    said = "there is no name, so these answers count as a player of their own."
    notes.warn_each("rows with no name", nameless, lambda row: (rows.lines[row], said))
    return [name or f"({unit} {line})" for name, line in zip(names, rows.lines.tolist(), strict=True)]


def _told_apart(names: list[str], ids: list[str]) -> list[str]:
    """Two players who share a name each get their id or address after it."""
    lowered = list(map(str.lower, names))
    if len(set(lowered)) == len(names):
        return names
    repeated, owners = {name for name, times in Counter(lowered).items() if times > 1}, defaultdict(set)
    for row in rows_with(lowered, repeated - {""}):
        owners[lowered[row]].add(ids[row].lower())
    names = list(names)
    for row in rows_with(lowered, {name for name, own in owners.items() if len(own - {""}) > 1}):
        names[row] += f" ({ids[row]})"
    return names


def _doubt_shared_addresses(names: list[str], addresses: list[str], lines: Ints, notes: Notes) -> None:
    """Two names with one address may be a couple, or one person who sent the form twice."""
    last = {address.lower(): row for row, address in enumerate(addresses) if address}
    for row, address in enumerate(addresses if len(last) < len(names) else ()):
        if name_key(names[later := last.get(address.lower(), row)]) != name_key(names[row]):
            said = f"{quoted(names[row])} has the same address as {quoted(names[later])}"
            notes.warn("names", lines[row], f"{said}. If they are one player, pass --skip-line {lines[row]}.")


def _oldest_first(rows: Grid, plan: Plan) -> Grid:
    """Some services list the newest response first. That matters only if somebody sent the form twice."""
    if plan.sent_at is None:
        return rows
    times = [_moment(cell) for cell in spread(rows.columns[plan.sent_at])]
    rising = sum((later > earlier) - (later < earlier) for earlier, later in pairwise(times))
    if rising >= 0 or len(set(rows.columns[plan.player])) == len(rows):
        return rows
    return Grid([column[::-1] for column in rows.columns], rows.lines[::-1])


def _moment(cell: str) -> tuple[list[int], bool, list[int]]:
    """Puts the times of one day or month in order, whichever way round the date is written."""
    date, *clock = re.split(r"(\d{1,2}):", cell[:100], maxsplit=1)
    day, time = ([int(number) for number in re.findall(r"\d+", own)] for own in (date, " ".join(clock)))
    half = re.search(r"(?i)\b([ap])\.?\s?m\b", cell[:100])
    return day, bool(half and half[1] in "pP"), [time[0] % 12, *time[1:]] if half and time else time


def _restored(column: list[str], lines: Ints, notes: Notes, exact: bool) -> list[str]:
    """Undo what a spreadsheet or an export did to the answers."""
    suspects = {cell for cell in set(column) if cell.startswith(("#", "Err:", "=")) or "'" in cell}
    failed = set() if exact else set(filter(_FAILED_FORMULA.fullmatch, suspects))
    said = "is a spreadsheet's error, and counts as a blank."
    notes.warn_each("formulas", rows_with(column, failed), lambda row: (lines[row], f"{column[row]} {said}"))
    changed = {cell: _PROTECTED.sub(r"\1", cell) for cell in suspects if _PROTECTED.search(cell)}
    changed |= dict.fromkeys(failed, "")
    return [changed.get(cell, cell) for cell in column] if changed else column
