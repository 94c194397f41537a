"""Find what a host wrote among the answers: a word for a blank, a tick, a remark, a score."""

import re
from dataclasses import replace

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._draft import Entries
from visualeyes_judge.sheets._labels import SUM, TALLY
from visualeyes_judge.sheets._warnings import Warnings
from visualeyes_judge.text import MAX_ANSWER_LENGTH

_NO_ANSWER = "(?:left )?blank|no answer|pass"
_TICKS = "✓✔✅☑✗✘❌"
_BLANK = re.compile(rf"(?i)[(\[<](?:{_NO_ANSWER}|empty|none|nothing)[)\]>]")
_TOTAL = re.compile(rf"(?i){SUM}(?: ?[:=]| -) ?(?:\d{{1,3}}|{TALLY})")
# A player may have written any of these, so they stay as they are.
_MAYBE_BLANK = re.compile(rf"(?i){_NO_ANSWER}")
_MAYBE_SCORE = re.compile(rf"(?i){TALLY}|total \d{{1,3}}")
_MARKED = re.compile(
    rf"~~.+~~|.+(?:[{_TICKS}]\ufe0f?| (?:\+|[=-] |-> )(?:\d|{TALLY})| \([^()]+\)| \[[^\[\]]+\])"
)
# How each of the above ends. It spares a crowd's answers the slower patterns.
_ENDINGS = (*")]>~\ufe0f0123456789", *_TICKS, "blank", "answer", "pass", "pt", "pts")
_ENDINGS += ("point", "points", "block", "blocks")


def without_remarks(entries: Entries, unit: str, warnings: Warnings) -> Entries:
    """Two players' '(blank)' must not match, and 'cat ✓' must not miss 'cat' in silence."""
    texts = entries.texts
    suspects = [t for t in set(texts) if len(t) <= MAX_ANSWER_LENGTH and t.lower().endswith(_ENDINGS)]

    def warn(kind: str, pattern: re.Pattern[str], reading: str) -> list[int]:
        found = set(filter(pattern.fullmatch, suspects))
        rows = [row for row, text in enumerate(texts) if text in found] if found else []
        warnings.add_each(
            kind, rows, lambda row: f"{unit} {entries.lines[row]}: {quoted(texts[row])} {reading}"
        )
        return rows

    blanks = warn("blanks in brackets", _BLANK, "was read as a blank.")
    totals = warn("totals", _TOTAL, "was read as a total, and was skipped.")
    suspects = [text for text in suspects if not _TOTAL.fullmatch(text)]
    warn("words for a blank", _MAYBE_BLANK, "was read as an answer. For a blank, write a dash or nothing.")
    warn("scores", _MAYBE_SCORE, "was read as an answer. If it is a score, take it out.")
    warn("marked answers", _MARKED, "was read whole. If the mark or remark is not the player's, take it off.")
    if not blanks and not totals:
        return entries
    kept = np.array(texts, object)
    kept[blanks] = ""
    return replace(
        entries,
        texts=np.delete(kept, totals).tolist(),
        owners=np.delete(entries.owners, totals),
        lines=np.delete(entries.lines, totals),
    )
