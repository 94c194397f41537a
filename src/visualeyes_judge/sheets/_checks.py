"""Check each round for signs that something on the sheet was not what it seemed.

These run on every layout, also one that the host chose, so they catch a wrong flag as well as a wrong guess.
"""

import re
from collections.abc import Sequence, Set
from itertools import chain

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.sheets._lists import matches
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import FAST_PLAY, TALLY, Break, Entries, Part
from visualeyes_judge.sheets._sheet import Flags, Layout, SheetReading, SheetRound
from visualeyes_judge.sheets.formats import filled_cells, rows_with

_TABLE = 100  # Players. With more, somebody's name is bound to be an answer too.
_NO_ANSWER = "(?:left )?blank|no answer|pass"
_BLANK = rf"[(\[<](?:{_NO_ANSWER}|empty|none|nothing)[)\]>]"
_TOTAL = rf"(?:totals?|scores?|points|blocks)(?: ?[:=]| -) ?(?:\d{{1,3}}|{TALLY})"  # Total: 2
# ~~cat~~, cat ✓, cat +1, cat = 2 points, cat # late
_MARKED = rf"~~.+~~|(?:.+ )?(?:#|//) .+|.+(?:[✓✔✅☑✗✘❌]\ufe0f?| (?:\+|[=-] |-> )(?:\d|{TALLY}))"
_REMARKS = {
    _BLANK: "was read as a blank.",
    _TOTAL: "was read as a total, and was skipped.",
    # A player may have written any of the rest, so they stay as they are.
    _NO_ANSWER: "was read as an answer. For a blank, write a dash or nothing.",
    rf"{TALLY}|total \d{{1,3}}": "was read as an answer. If it is a score, take it out.",
    _MARKED: "was read whole. If the mark or remark is not the player's, take it off.",
    r"\d{4}-\d\d-\d\d": "was read as an answer. If a spreadsheet made it a date, format the column as text.",
}
_PLAIN = re.compile(r"(?i)(?!(?:left )?blank|no answer|pass)[^\W\d]+(?: [^\W\d]+)*")  # None of the above.


def without_remarks(entries: Entries, notes: Notes) -> Entries:
    """Two players' '(blank)' must not match, and 'cat ✓' must not miss 'cat' in silence."""
    texts, rows = entries.texts, {}
    suspects = {text for text in set(texts) if len(text) <= 200 and not _PLAIN.fullmatch(text)}
    for pattern, said in _REMARKS.items():
        found = set(filter(re.compile(pattern, re.IGNORECASE).fullmatch, suspects))
        suspects -= found
        rows[pattern] = rows_with(texts, found)
        for row in rows[pattern]:
            place = f"{entries.unit} {entries.lines[row]}"
            notes.warn("remarks", place, f"{quoted(texts[row])} {said}")
            if pattern == _TOTAL:
                notes.skip(place, texts[row], "a total")
    if not rows[_BLANK] and not rows[_TOTAL]:
        return entries
    changed = np.array(texts, object)
    changed[rows[_BLANK]] = ""
    kept = np.delete(np.arange(len(texts)), rows[_TOTAL])
    texts = changed[kept].tolist()
    return entries._replace(texts=texts, owners=entries.owners[kept], lines=entries.lines[kept])


def without_replaced(
    entries: Entries, seats: Ints, full: int, kept: Set[int], notes: Notes
) -> tuple[Entries, Ints]:
    """When one person sends a form or a whole list again, the last counts, unless another is `kept`.

    Gives the seats left, too.
    """
    if not entries.once_each or np.bincount(seats).max() < 2:
        return entries, seats
    sizes = np.bincount(entries.owners[filled_cells(entries.texts)], minlength=len(seats))
    whole = np.flatnonzero(entries.from_form | (sizes == full) & (sizes.max() == full))
    last = np.full(seats.max() + 1, -1)
    np.maximum.at(last, seats[whole], whole)
    replaced = np.arange(len(seats)) < last[seats]
    for entry in (n for n in np.flatnonzero(replaced).tolist() if entries.name_lines[n] in kept):
        replaced[last[seats[entry]]], replaced[entry], last[seats[entry]] = True, False, entry

    def word(entry: int) -> tuple[str, str]:
        here, later = (f"{entries.unit} {entries.name_lines[own]}" for own in (entry, last[seats[entry]]))
        which = "only the last counts" if last[seats[entry]] > entry else "that one counts, as you asked"
        return here, f"{quoted(entries.names[entry])} answered again at {later}, and {which}."

    notes.restorable.update(entries.name_lines[replaced].tolist())
    notes.warn_each("answers sent again", np.flatnonzero(replaced), word)
    return entries.only(np.flatnonzero(~replaced), np.flatnonzero(~replaced[entries.owners])), seats[
        ~replaced
    ]


def check_not_fast_play(parts: list[Part], notes: Notes) -> None:
    for part in (part for part in parts if not isinstance(part, Entries)):
        if FAST_PLAY.search(part.title if isinstance(part, Break) else part.value):
            said = "a sheet cannot show who was first in Fast Play, so the round is scored as Slow Play."
            notes.warn("games", part.place, f"{said} Take it out, and count its claims yourself.")


def check_names(
    entries: Entries,
    seats: Ints,
    players: tuple[str, ...],
    number: int,
    start: str,
    excused: Bools,
    notes: Notes,
) -> None:
    """Warn of players who are there twice, wrote nothing, are missing, or are also an answer.

    `excused` marks the players whose blanks are no sign of a misreading.
    """
    unit, lines, order = entries.unit, entries.name_lines, np.arange(len(seats))
    first = np.full(len(players), -1)  # Each seat's first entry.
    first[seats[::-1]] = order[::-1]

    def warn(kind: str, chosen: Ints, said: str) -> None:
        def word(entry: int) -> tuple[str, str]:
            above = f"{unit} {lines[first[seats[entry]]]}"
            return f"{unit} {lines[entry]}", f"{quoted(players[seats[entry]])} {said.format(above)}"

        notes.warn_each(kind, chosen, word)

    if entries.once_each:
        said = "is already in this round, at {}. Both lists count as one player's."
        warn("repeated names", np.flatnonzero(first[seats] != order), said)
    wrote = excused.copy()
    wrote[seats[entries.owners[filled_cells(entries.texts)]]] = True
    said = "was read as a player with no answers" + f" in round {number}" * (
        number > 1 and not entries.from_form
    )
    warn("players with no answers", first[(first >= 0) & ~wrote], f"{said}.")
    if len(players) <= _TABLE:
        answers = set(map(str.casefold, set(entries.texts)))
        both = first[(first >= 0) & [name.casefold() in answers for name in players]]
        warn("names among the answers", both, "was read as a player and as an answer too. Check --layout.")
    place, missing = start or f"{unit} {lines[0]}", np.flatnonzero(first < 0)
    absent = f"is missing from round {number}, so wrote nothing in it."
    notes.warn_each("missing players", missing, lambda seat: (place, f"{quoted(players[seat])} {absent}"))


def check_flags_were_used(
    flags: Flags, reading: SheetReading, rounds: Sequence[SheetRound], notes: Notes
) -> None:
    """Whatever the host asked for is either done or named here."""
    for line in sorted(flags.skip_lines - notes.skipped_as_asked)[:100]:
        notes.warn("lines to skip", line, "this line gives no answers, so there was nothing to skip.")
    if flags.keep_lines:
        unread = sorted(flags.keep_lines.difference(*(own._lines.tolist() for own in rounds)))
        said = "no answers could be read here, although you asked. Write them as the other players' are."
        notes.warn_each("lines to keep", unread, lambda line: (line, said))
    if flags.encoding and not reading.encoding:
        notes.warn("flags", "", "only a file of text has an encoding, so --encoding was ignored.")
    if (flags.player_column or flags.answer_columns) and not notes.columns:
        flag = "--player-column" if flags.player_column else "--answer-column"
        notes.warn("flags", "", f"the sheet was not read as a table, so {flag} was ignored.")
    if flags.layout not in (None, Layout.LINES) and reading.format == "json" and not notes.columns:
        notes.warn("flags", "", "this JSON shows where its names and answers are, so --layout was ignored.")


def check_not_sideways(rounds: list[SheetRound], notes: Notes) -> None:
    """Players match one another in a round. If they mostly repeat themselves, the two were swapped."""
    if len(rounds) > 1 and sum(len(round_.texts) for round_ in rounds) <= 10 * _TABLE:
        by_player = zip(*(round_.answers.values() for round_ in rounds), strict=True)
        if matches(map(chain.from_iterable, by_player)) > 2 * matches(own.texts for own in rounds) + 1:
            remedy = "If so, pass --layout rounds-by-player, or for a table --layout question-columns."
            notes.warn("layouts", "", f"the rounds and the players may be the wrong way round. {remedy}")
