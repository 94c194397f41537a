"""How long the server works on one edit from the sheet page: it reads the sheets, and scores one round."""

import json
from functools import partial
from statistics import median
from typing import Any

from benchmarks.forms import FORMS, as_csv, deal, read_form
from benchmarks.timing import seconds
from visualeyes_judge.web.api import _jobs

_SETTINGS = {"game": "eye-to-eye", "answers_each": 1, "rank_by": "agreement", "follow_suggestions": True}


def run(quick: bool, seed: int) -> dict[str, Any]:
    sizes = [(100, 1)] if quick else [(100, 1), (1000, 1), (100, 10)]
    return {
        f"{players} players, {weeks} weeks": _season(players, weeks, 2 if quick else 10, seed)
        for players, weeks in sizes
    }


def _season(players: int, weeks: int, rounds: int, seed: int) -> dict[str, float]:
    """A form of 100 players is dealt again for each further hundred. Five groups each lose a spelling."""
    paths, sheets = sorted(FORMS.glob("*.txt")), []
    for week in range(weeks):
        form = read_form(paths[week % len(paths)])[:rounds]
        dealt = {
            f"{name}.{n}": own
            for n in range(players // 100)
            for name, own in deal(form, seed + week + n).items()
        }
        categories = {
            n: f"{survey.category}, in week {week} of {players}" for n, survey in enumerate(form, 1)
        }
        sheets.append({"name": f"week {week}", "sheet": as_csv(form, dealt), "categories": categories})
    answers = []

    def review(**more: Any) -> None:
        answers.append(
            _jobs.run("review", json.dumps(_SETTINGS | {"sheets": sheets} | more).encode(), [], False)
        )

    at_first = seconds(review)
    first = json.loads(answers[0] or "")["rounds"]
    since = {
        "rulings": [],
        "rounds": [{key: own[key] for key in ("category", "scores", "agreement")} for own in first],
    }
    groups = [group for group in first[0]["groups"] if group["spellings"][1:]][:5]
    edits = [{"type": "TakeAnswerOut", "round": 1, "answer": g["spellings"][-1]["text"]} for g in groups]
    times = [seconds(partial(review, edit=edit, since=since)) for edit in edits]
    return {"first_seconds": round(at_first, 2), "edit_seconds": round(median(times), 3)}
