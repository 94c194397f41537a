"""The jobs behind the sheet page. Each request brings its sheets and rulings, as the server keeps nothing."""

from dataclasses import replace
from itertools import compress
from typing import Any

from msgspec.structs import asdict

from visualeyes_judge import InputError, Judge, Rulings
from visualeyes_judge.sheets import (
    Sheet,
    SheetResult,
    join_sheets,
    lines_document,
    parse_sheet,
    results_to_post,
    review_document,
    score_sheet,
)
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.api import _requests as r


def lines(asked: r.LinesRequest) -> dict[str, Any]:
    return lines_document(_content_of(asked), answers_each=asked.answers_each, **_keywords(asked))


def review(asked: r.ReviewRequest, sheets: dict[str, Sheet]) -> dict[str, Any]:
    season, rulings = join_sheets(sheets, same_players=asked.same_players), r.as_rulings(asked.rulings)
    if asked.edit:
        rulings = _edited(season, asked, rulings, asked.edit)
    if not asked.since:
        return review_document(sheets, scored(season, asked, rulings))

    earlier, before = asked.since.rounds, r.as_rulings(asked.since.rulings)
    if len(earlier) != len(season.rounds):
        raise InputError("`since` is from a review of other sheets. Leave it out.")
    stale = [rulings.in_force(own.category) != before.in_force(own.category) for own in earlier]
    stale[0] |= not any(stale)  # Standings need a round to start from.
    result = scored(replace(season, rounds=tuple(compress(season.rounds, stale))), asked, rulings)
    others = [asdict(own) for own, is_stale in zip(earlier, stale, strict=True) if not is_stale]
    document = review_document(sheets, result, other_rounds=others)
    scored_again = iter(document["rounds"])
    rounds = [next(scored_again) if is_stale else None for is_stale in stale]
    return document | {"rounds": rounds, "warnings": []}  # Those of the earlier review still stand.


def rulings(asked: r.RulingsRequest) -> dict[str, Any]:
    together = r.as_rulings(asked.rulings)
    loaded = () if asked.file is None else Rulings.from_json(asked.file)
    for ruling in (*loaded, *r.as_rulings(asked.add)):
        together.add(ruling, replace=True)
    return together.to_dict()


def results(asked: r.ResultsRequest, sheets: dict[str, Sheet]) -> dict[str, Any]:
    season = join_sheets(sheets, same_players=asked.same_players)
    result = scored(season, asked, r.as_rulings(asked.rulings))
    return {"text": results_to_post(season, result, asked.format).decode(), "warnings": result.warnings}


def _content_of(sheet: r.SheetSource) -> str | bytes:
    if (sheet.sheet is None) == (sheet.file is None):
        raise InputError("Give each sheet either its text as `sheet`, or its `file` in base64.")
    return sheet.file or sheet.sheet or ""


def read(
    name: str, content: str | bytes, options: r.Reading | r.ScoreOptions, answers_each: int | None
) -> Sheet:
    return parse_sheet(content, name=name, answers_each=answers_each, **_keywords(options))


def read_sheets(asked: r.SeasonRequest) -> dict[str, Sheet]:
    if not asked.sheets:
        raise InputError('`sheets` is empty. Give one, such as {"name": "week 1", "sheet": "Ann: cat, dog"}.')
    sheets: dict[str, Sheet] = {}
    for given in asked.sheets:
        if given.name in sheets:
            raise InputError(f"Two sheets are called {given.name!r}. Give each its own name.")
        sheet = read(given.name, _content_of(given), given, asked.answers_each)
        named = enumerate(sheet.rounds, 1)
        rounds = (replace(own, category=given.categories.get(n) or own.category) for n, own in named)
        sheets[given.name] = replace(sheet, rounds=tuple(rounds))
    return sheets


def scored(sheet: Sheet, options: r.Scoring, rulings: Rulings, category: str | None = None) -> SheetResult:
    if not options.game and not sheet.game:
        said = 'The sheet names no game. Give "game": eye-to-eye or visualeyes.'
        # A warning may name the key, if it was misspelt.
        raise RefusedError(400, "no_game", " ".join([said, *sheet.warnings[:3]]))
    return score_sheet(
        sheet,
        game=options.game,
        judge=Judge(words=options.words, strict=options.strict),
        rulings=rulings,
        category=category,
        follow_suggestions=options.follow_suggestions,
        min_shared=options.min_shared,
        answers_each=options.answers_each,
        rank_by=options.rank_by,
    )


def _keywords(options: r.Reading | r.ScoreOptions) -> dict[str, Any]:
    return {name: getattr(options, name) for name in r.Reading.__struct_fields__}


def _edited(season: Sheet, options: r.Scoring, rulings: Rulings, edit: r.Edit) -> Rulings:
    if edit.round > len(season.rounds):
        raise InputError(f"There is no round {edit.round}. The last is {len(season.rounds)}.")
    [round_] = scored(replace(season, rounds=(season.rounds[edit.round - 1],)), options, rulings).rounds
    match edit:
        case r.JoinGroups():
            return round_.join(edit.answers)
        case r.TakeAnswerOut():
            return round_.take_out(edit.answer)
        case r.VoidGroup():
            return round_.void(edit.answer)
        case r.RestoreGroup():
            return round_.restore(edit.answer)
