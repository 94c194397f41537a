"""What a host needs for the last word: a round's groups laid out, and the edits that change them.

    _listing    each group with its spellings, who wrote them, and why they are together
    _edits      join groups, take an answer out, void a group or restore it

An edit is never stored. It becomes rulings, so it holds for next week's sheet too, and needs no format.
"""

from visualeyes_judge.scoring.review._edits import RoundEditor, arrange
from visualeyes_judge.scoring.review._listing import AnswerGroup, Spelling, listed_groups

__all__ = ["AnswerGroup", "RoundEditor", "Spelling", "arrange", "listed_groups"]
