"""Score each round of a sheet, and add them up."""

from typing import Any

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import PYRAMID
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import (
    ANSWERS_A_ROUND,
    NOT_ENGLISH,
    TABLE_PLAYERS,
    Game,
    LobbyResult,
    RankBy,
    RoundResult,
    Scored,
    as_game,
    only_the_first,
    rules_of,
    score_lobby,
    score_round,
    scored_of,
)
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._results import ScoredRound, SheetResult, ranked
from visualeyes_judge.sheets._season import SeasonReading, look_alikes
from visualeyes_judge.sheets._sheet import Layout, Sheet, SheetRound
from visualeyes_judge.text import MAX_ANSWER_LENGTH

# Beyond either, nobody will read a reason for each answer.
_CROWD_PLAYERS = 1_000
_CROWD_ANSWERS = 50_000
_FORM_PLAYERS = 8  # Fewer who write one answer each may just be trying the judge out.
_MOSTLY = 0.75  # Some of a form's single answers have a comma in them, and are read as several.


def score_sheet(
    sheet: Sheet,
    *,
    game: Game | str | None = None,
    judge: Judge | None = None,
    rulings: Rulings | None = None,
    category: str | None = None,
    follow_suggestions: bool = False,
    min_shared: int = 2,
    answers_each: int | None = None,
    rank_by: RankBy | str = "blocks",
) -> SheetResult:
    """Score every round, and total each player's scores.

    `game` may be left out if the sheet names it. `category` is for the rounds that name none.
    The other keywords are those of `score_round`.
    """
    if not isinstance(sheet, Sheet):
        raise InputError("score_sheet takes a Sheet. Get one from read_sheet(path) or parse_sheet(text).")
    notes = Notes()
    played = _game(sheet, game, notes)
    rules = rules_of(played)
    crowd = len(sheet.players) > _CROWD_PLAYERS or sum(len(r.texts) for r in sheet.rounds) > _CROWD_ANSWERS
    common: dict[str, Any] = {"game": played, "judge": judge, "rulings": rulings, "min_shared": min_shared}
    common |= {"follow_suggestions": follow_suggestions, "answers_each": answers_each, "rank_by": rank_by}
    results: list[RoundResult | LobbyResult] = []
    for number, round_ in enumerate(sheet.rounds, 1):
        pictures = round_.pictures if rules.has_pictures else ()
        if round_.pictures and not pictures:
            notes.warn("rolls", "", f"round {number} lists pictures, which {rules.title} does not use.")
        # A ruling on how a picture was read holds for that roll alone, so the roll is the category.
        scope = round_.category or category or ", ".join(pictures) or None
        options: dict[str, Any] = common | {"category": scope, "pictures": pictures or None}
        if crowd:
            results.append(
                score_lobby(round_.seats, round_.texts, player_count=len(sheet.players), **options)
            )
        else:
            results.append(score_round(round_.answers, **options))
        _warn_of_uncounted(round_, results[-1], sheet.players, notes)

    scored = list(map(scored_of, results))
    if answers_each is None and rules.answers_each and _has_one_answer_each(sheet):
        _point_to_answers_each(sheet, notes)
    else:
        _warn_of_ending(sheet, scored, notes)
    if foreign := [str(number) for number, own in enumerate(scored, 1) if own.groups.by_form.foreign]:
        notes.warn("languages", "", f"most answers in round {listed(foreign)} {NOT_ENGLISH}")
    if category and all(round_.category for round_ in sheet.rounds):
        notes.warn("flags", "", f"every round names its category, so {quoted(category)} was not used.")
    if follow_suggestions and scored[0].groups.options.strict and rules.by_meaning:
        notes.warn("flags", "", "a strict judge joins answers by form alone, so no suggestion was followed.")
    alike = look_alikes(sheet)
    for pair in alike:
        said = f"{listed([*map(quoted, pair)])} may be one person, and were scored as two."
        notes.warn("look-alike names", "", f"{said} If they are one, pass --same-player with both names.")
    return _added_up(sheet, results, sheet.warnings + notes.warnings, alike)


def _added_up(
    sheet: Sheet,
    results: list[RoundResult | LobbyResult],
    warnings: tuple[str, ...],
    alike: list[tuple[str, str]],
) -> SheetResult:
    scored = list(map(scored_of, results))
    game, rank_by, players = scored[0].settings.game, scored[0].settings.rank_by, sheet.players
    totals = np.sum([round_.scores for round_ in scored], axis=0)
    agreement = np.sum([round_.agreement for round_ in scored], axis=0)
    by_name, leaders, ranks, weights = ranked(game, rank_by, players, totals, agreement)
    has_pictures = rules_of(game).has_pictures
    rounds = tuple(
        ScoredRound(
            result.category, read.pictures if has_pictures else (), result, players, own.scores, weights
        )
        for read, result, own in zip(sheet.rounds, results, scored, strict=True)
    )
    return SheetResult(
        game, by_name, leaders, rounds, warnings, sheet.reading, rank_by, agreement, ranks, _look_alikes=alike
    )


def _has_one_answer_each(sheet: Sheet) -> bool:
    if sheet.reading.layout is not Layout.QUESTION_COLUMNS and len(sheet.players) < _FORM_PLAYERS:
        return False
    written = np.concatenate([np.bincount(round_.seats) for round_ in sheet.rounds])
    return bool((written == 1).sum() >= _MOSTLY * (written > 0).sum())


def _point_to_answers_each(sheet: Sheet, notes: Notes) -> None:
    said = "the players gave one answer a round, so everyone has two blanks in each."
    remedy = "If one was asked for, pass --answers-each 1."
    if sheet.reading.layout is Layout.QUESTION_COLUMNS and len(sheet.rounds) > 1:
        remedy += " If the columns make one round, pass --layout player-rows."
    notes.warn("layouts", "", f"{said} {remedy}")


def _warn_of_ending(sheet: Sheet, scored: list[Scored], notes: Notes) -> None:
    """Only one game at one table, by the printed rules, has a pyramid to fill."""
    settings = scored[0].settings
    printed_rules = settings.blank_sheet_score == ANSWERS_A_ROUND and settings.rank_by == RankBy.BLOCKS
    if not printed_rules or len(sheet.players) > TABLE_PLAYERS or isinstance(sheet.reading, SeasonReading):
        return
    for number, totals in enumerate(np.cumsum([round_.scores for round_ in scored], axis=0), 1):
        if full := [quoted(sheet.players[seat]) for seat in np.flatnonzero(totals >= PYRAMID)]:
            said = f"would have ended in round {number}, where {listed(full)} reached {PYRAMID} blocks."
            notes.warn("endings", "", f"a game {said} The totals count every round in full.")
            return


def _game(sheet: Sheet, game: Game | str | None, notes: Notes) -> Game:
    if game is None:
        if sheet.game is None:
            raise InputError("The sheet names no game. Pass game='visualeyes' or game='eye-to-eye'.")
        return sheet.game
    game = as_game(game)
    if sheet.game not in (None, game):
        said = f"the sheet is for {sheet.game}, and was scored as {game} as you asked."
        notes.warn("games", "", f"{said} If that is wrong, pass --game {sheet.game}.")
    return game


def _warn_of_uncounted(
    round_: SheetRound, result: RoundResult | LobbyResult, players: tuple[str, ...], notes: Notes
) -> None:
    """The scorers warn of these too, but cannot say where they stand in the file."""
    texts, seats, scored = round_.texts, round_.seats, scored_of(result)
    # A table's round is scored player by player, and a crowd's in the order of the file.
    in_file = np.arange(len(seats)) if isinstance(result, LobbyResult) else seats.argsort(kind="stable")
    extra, too_long = (sorted(in_file[rows].tolist()) for rows in (scored.extra_rows, scored.too_long_rows))

    def warn(kind: str, rows: list[int], said: str) -> None:
        def about(row: int) -> tuple[str, str]:
            return round_.place(row), f"{quoted(texts[row], 30)} from {quoted(players[seats[row]])} {said}."

        notes.warn_each(kind, [row for row in rows if texts[row]], about)

    most = scored.settings.answers_each or 0
    which = {1: "a second or later", 2: "a third or later", 3: "a fourth or later"}.get(most, "an extra")
    warn("extra answers", extra, f"is {which} answer. {only_the_first(most).capitalize()}")
    warn("long answers", too_long, f"is over {MAX_ANSWER_LENGTH} characters, and counts as a blank")
