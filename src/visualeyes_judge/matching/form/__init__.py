"""Form: one answer, written in different ways. This holds in both games.

Answers with one key are already the same. Here each key is given a leader, in two steps:

    _connectors   "king hearts" follows "king of hearts"
    (typos)       "king of haerts" follows it too

`doubts` then finds the pairs whose form comes close, such as "glass" and
"glasses". Those are never merged, only asked about.
"""

from visualeyes_judge.matching.form._leaders import ByForm
from visualeyes_judge.matching.form.doubts import Level, Near, near_in_form

__all__ = ["ByForm", "Level", "Near", "near_in_form"]
