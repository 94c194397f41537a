"""How long the server works on one edit from the sheet page: it reads and scores the whole sheet again."""

import json
from functools import partial
from statistics import median
from typing import Any

from benchmarks.forms import FORMS, as_csv, deal, read_form
from benchmarks.timing import seconds
from visualeyes_judge.web.api import _jobs

_SETTINGS = {"game": "eye-to-eye", "answers_each": 1, "rank_by": "agreement", "follow_suggestions": True}


def run(quick: bool, seed: int) -> dict[str, Any]:
    sizes = [(100, 2)] if quick else [(100, 10), (1000, 1), (1000, 10)]
    return {f"{players} players, {rounds} rounds": _edits(players, rounds, seed) for players, rounds in sizes}


def _edits(players: int, rounds: int, seed: int) -> dict[str, float]:
    """A form of 100 players is dealt again for each further hundred. Five groups each lose a spelling."""
    form = read_form(FORMS / "form-1.txt")[:rounds]
    dealt = {f"{name}.{n}": own for n in range(players // 100) for name, own in deal(form, seed + n).items()}
    season = _SETTINGS | {"sheets": [{"sheet": as_csv(form, dealt)}]}

    def review(**more: Any) -> bytes:
        return _jobs.run("review", json.dumps(season | more).encode(), [], only_if_quick=False) or b""

    answer = review()
    groups = [group for group in json.loads(answer)["rounds"][0]["groups"] if group["spellings"][1:]][:5]
    edits = [{"type": "TakeAnswerOut", "round": 1, "answer": g["spellings"][-1]["text"]} for g in groups]
    times = [seconds(partial(review, edit=edit)) for edit in edits]
    return {"median_seconds": round(median(times), 3), "answer_kilobytes": round(len(answer) / 1000)}
