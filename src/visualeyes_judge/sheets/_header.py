"""Find a table's header, and decide which columns hold the names and which the answers."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Grid
from visualeyes_judge.sheets._headings import Heading, Role, read_heading
from visualeyes_judge.sheets._labels import Topic, read_label
from visualeyes_judge.sheets._lists import mostly_lists
from visualeyes_judge.sheets._sheet import Layout

# Best first. Without a column of names, any of the others tells the players apart.
_WHO = (Role.PLAYER, Role.SURNAME, Role.TEAM, Role.PLAYER_ID, Role.EMAIL, Role.ROW_NUMBER)
_NOT_WORDS = re.compile(r"(?i)[\d\W]+(?:[tz][\d\W]*|[ap]m.*)?|yes|no|true|false|\S+@\S+|https?:\S+")
_PLACE_MARK = re.compile(r"(?i)[\s\-–—:_#(\[]*(?:answer\s*)?#?\d+[)\]]?$")
_SAMPLE = 200


@dataclass
class Question:
    """The columns that hold one round's answers."""

    category: str | None
    columns: list[int]


@dataclass
class Columns:
    player: int
    questions: list[Question]
    labels: dict[Topic, int]
    surname: int | None = None
    player_id: int | None = None
    lists: bool = False  # Whether the heading asks for several answers.


class Header(NamedTuple):
    row: int
    certainty: int  # 0 if a row of names and answers could look like this too.
    known: int  # How many of its headings are.


def find_header(rows: list[list[str]]) -> Header | None:
    """The likeliest header. Above it there may be titles, details of the export, or names of groups."""
    best: Header | None = None
    widths = [sum(map(bool, row)) for row in rows]
    for index, row in enumerate(rows):
        widens = max(widths[:index], default=0) < widths[index]
        found = _as_header(index, [cell for cell in row if cell], widens and 2 * widths[index] > max(widths))
        if found and (not best or found.certainty > best.certainty or (widens and found[1:] > best[1:])):
            best = found
    return best


def _as_header(index: int, cells: list[str], tops_table: bool) -> Header | None:
    if len(cells) < 2:
        return None
    headings = _headings(cells)
    roles = Counter(heading.role for heading in headings)
    known = len(cells) - roles[Role.UNKNOWN]
    named, identified = roles[Role.PLAYER] > 0, any(roles[role] for role in _WHO)
    asks = any(heading.asks for heading in headings)
    # Numbers alone are as likely a row of answers.
    worded = any(h.role is Role.ANSWER and not c.isdecimal() for h, c in zip(headings, cells, strict=True))
    if named and roles[Role.ANSWER]:
        return Header(index, 2, known)
    if identified and (worded or asks or {"1", "2"} <= set(cells)):
        return Header(index, 1, known)
    lacks_names = (worded and roles[Role.ANSWER] > 1) or (asks and roles[Role.EXTRA] > 0)
    if (named and known > 1) or (tops_table and (named or lacks_names)):
        return Header(index, 0, known)
    return None


def choose_columns(
    header: list[str], above: list[str], body: Grid, line: int, layout: Layout | None, draft: Draft
) -> Columns:
    """`above` is the row over the header, which may name a round over each group of columns."""
    headings = _headings(header)
    used = [index for index, column in enumerate(body.columns) if any(column)]
    by_role: dict[Role, list[int]] = defaultdict(list)
    for index in used:
        by_role[headings[index].role].append(index)
    player = _player_column(header, headings, by_role, body, line, draft)
    unread = [index for index in by_role[Role.UNKNOWN] + by_role[Role.ANSWER] if index != player]
    chosen = _answer_columns(header, headings, sorted(unread), body, line, layout, draft)
    listing = _list_columns([headings[index] for index in chosen], chosen, body, line, layout, draft)
    questions = _questions(header, above, headings, chosen, listing)
    for question in questions:
        _add_unheaded(question, header, headings, unread, body, draft)
    taken = {index for question in questions for index in question.columns}
    for index in sorted(set(unread) - taken):
        if header[index] or _holds_words(body.columns[index]):
            name = quoted(header[index]) if header[index] else f"{index + 1}, which has no heading,"
            draft.warn("columns", line, f"column {name} was skipped. If it holds answers, head it 'Answer'.")

    def beside_name(role: Role) -> int | None:
        return by_role[role][0] if by_role[role] and headings[player].role is Role.PLAYER else None

    labels = {topic: index for index in reversed(used) if (topic := headings[index].topic)}
    lists = any(headings[index].asks or headings[index].round for index in chosen)
    return Columns(player, questions, labels, beside_name(Role.SURNAME), beside_name(Role.PLAYER_ID), lists)


def _headings(row: list[str]) -> list[Heading]:
    """'Animal 1' beside 'Animal 2' holds answers, though neither would alone."""
    headings = [read_heading(cell) for cell in row]
    places = defaultdict(set)
    for heading in headings:
        if heading.place is not None:
            places[heading.stem].add(heading.place)
    return [
        heading._replace(role=Role.ANSWER)
        if heading.place is not None and len(places[heading.stem]) > 1
        else heading
        for heading in headings
    ]


def _player_column(
    header: list[str],
    headings: list[Heading],
    by_role: dict[Role, list[int]],
    body: Grid,
    line: int,
    draft: Draft,
) -> int:
    def merit(index: int) -> tuple[bool, ...]:
        # A form's own 'Name' column is empty or 'anonymous' when people don't sign in.
        sample = body.columns[index][:_SAMPLE]
        return len(set(sample) - {""}) > 1, _holds_words(sample), headings[index].sure

    unknown = [index for index in by_role[Role.UNKNOWN] if _holds_words(body.columns[index])]
    for role in _WHO:
        if role is Role.ROW_NUMBER and unknown and by_role[Role.ANSWER]:
            break
        if by_role[role]:
            best = max(by_role[role], key=merit)
            rivals = [
                i for i in by_role[role] if merit(i) == merit(best) and body.columns[i] != body.columns[best]
            ]
            if rivals or (
                role not in (Role.PLAYER, Role.PLAYER_ID) and (unknown[1:] or role is Role.ROW_NUMBER)
            ):
                draft.warn(
                    "columns", line, f"the players' names were taken from column {quoted(header[best])}."
                )
            return best
    if len(unknown) != 1 or not by_role[Role.ANSWER]:
        raise draft.error("no column holds the players' names. Fill one in, and head it 'Player'.", line)
    if header[unknown[0]]:
        draft.warn(
            "columns", line, f"the players' names were taken from column {quoted(header[unknown[0]])}."
        )
    return unknown[0]


def _answer_columns(
    header: list[str],
    headings: list[Heading],
    unread: list[int],
    body: Grid,
    line: int,
    layout: Layout | None,
    draft: Draft,
) -> list[int]:
    known = [index for index in unread if headings[index].role is Role.ANSWER]
    sure = [index for index in known if headings[index].sure]
    unknown = [index for index in unread if header[index] and index not in known]
    worded = [index for index in unknown if _holds_words(body.columns[index])]
    asked = [index for index in unknown if headings[index].asks]
    plain = [index for index in sure if not headings[index].stem or headings[index].round is not None]
    if sure:
        return plain or sure
    known = [index for index in known if _holds_words(body.columns[index])] or known
    if layout and (worded or known):
        return sorted(worded + known)
    # Beside a question, a remark or an address may have a comma in it too.
    listing = [index for index in worded if _is_listing(body.columns[index], 3 if asked else 2)]
    may_follow_on = (
        len(worded) >= 3 and len(asked) < len(worded) and not mostly_lists(body.columns[worded[0]])
    )
    if listing or (asked and not may_follow_on):
        return sorted({*asked, *listing})
    for choice in (known, worded, unknown):
        if len({header[index].lower() for index in choice}) == 1:
            return choice
        if choice:
            raise draft.error(
                f"it is not clear which of {listed([quoted(header[i]) for i in choice])} hold answers. "
                "Head them 'Answer 1', 'Answer 2' and so on, or pass --layout player-rows if all do, "
                "or --layout player-columns if each is a player's.",
                line,
            )
    raise draft.error("no column holds answers. Fill one in, and head it 'Answer'.", line)


def _is_listing(column: list[str], least: int) -> bool:
    sample = column[:_SAMPLE]
    return 2 * sum(map(bool, sample)) >= len(sample) and mostly_lists(sample, least)


def _list_columns(
    headings: list[Heading], chosen: list[int], body: Grid, line: int, layout: Layout | None, draft: Draft
) -> list[bool]:
    """Which columns hold a list in each cell, and so a round of their own."""
    lists = [layout is not Layout.ANSWER_ROWS and mostly_lists(body.columns[index]) for index in chosen]
    only_numbered = all(h.place and h.round is None and not h.asks and not h.stem for h in headings)
    if len(chosen) < 2 or not only_numbered or sum(lists) * 2 <= len(lists):
        return lists
    # Under 'Answer 1', "Paris, Texas" is likelier one answer than two.
    lists = [mostly_lists(body.columns[index], 3) for index in chosen]
    if sum(lists) * 2 > len(lists):
        doubt = (
            "each column was read as a round of lists. If a cell is one answer, pass --layout answer-rows."
        )
    else:
        doubt = "each cell was read as one answer. If a column is a round of lists, head it 'Round 1'."
    draft.warn("columns", line, doubt)
    return lists


def _questions(
    header: list[str], above: list[str], headings: list[Heading], chosen: list[int], lists: list[bool]
) -> list[Question]:
    numbered = len({headings[index].place for index in chosen} - {None}) > 1
    all_ask = all(headings[index].asks for index in chosen)
    groups: dict[object, list[int]] = defaultdict(list)
    seen: Counter[object] = Counter()
    for index, is_list in zip(chosen, lists, strict=True):
        heading = headings[index]
        stem = heading.stem if heading.role is Role.ANSWER or all_ask else ""
        # 'Answer 1' for a second time starts another round.
        place = (heading.round, stem, heading.place)
        seen[place] += numbered
        groups[
            index if is_list and sum(lists) * 2 > len(lists) else (heading.round, stem, seen[place])
        ].append(index)
    questions = []
    for columns in sorted(groups.values(), key=lambda columns: headings[columns[0]].round or 0):
        first = columns[0]
        own = headings[first].stem and (len(columns) == 1 or headings[first].role is Role.ANSWER)
        title = header[first] if own else above[first] if len(groups) > 1 and above else ""
        if own and len(columns) > 1:
            title = _PLACE_MARK.sub("", title[:300]) if len(groups) > 1 or " " in headings[first].stem else ""
        label = read_label(title)
        columns.sort(key=lambda index: headings[index].place or 0)
        questions.append(Question((label.value if label else " ".join(title.split())) or None, columns))
    return questions


def _add_unheaded(
    question: Question,
    header: list[str],
    headings: list[Heading],
    unread: list[int],
    body: Grid,
    draft: Draft,
) -> None:
    """A merged heading stands over several columns, and a typed row may run past the header."""
    last = max(question.columns)
    for index in range(last + 1, len(header)):
        if header[index]:
            break
        column = body.columns[index]
        if index in unread and _holds_words(column):
            question.columns.append(index)
            if not headings[last].asks and headings[last].round is None:
                row = next(row for row, cell in enumerate(column) if cell)
                draft.warn(
                    "columns",
                    body.lines[row],
                    f"{quoted(column[row])} stands under no heading. Its column was read as further answers.",
                )


def _holds_words(column: list[str]) -> bool:
    sample = [cell[:100] for cell in column[:_SAMPLE] if cell] or [next(filter(None, column), "")[:100]]
    return not all(_NOT_WORDS.fullmatch(cell) and cell.isascii() for cell in sample)
