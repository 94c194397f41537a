"""Score each round of a sheet, and add them up."""

from typing import Any

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import (
    Game,
    LobbyResult,
    RoundResult,
    as_game,
    ranks_of,
    rules_of,
    score_lobby,
    score_round,
)
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets._sheet import Layout, Sheet, SheetRound
from visualeyes_judge.text import MAX_ANSWER_LENGTH

# Beyond either, nobody will read a reason for each answer.
_CROWD_PLAYERS = 1_000
_CROWD_ANSWERS = 50_000
_PYRAMID = 15  # A player who holds this many blocks ends a game of Eye to Eye.


def score_sheet(
    sheet: Sheet,
    *,
    game: Game | str | None = None,
    judge: Judge | None = None,
    rulings: Rulings | None = None,
    category: str | None = None,
    follow_suggestions: bool = False,
    min_shared: int = 2,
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
    totals = np.zeros(len(sheet.players), np.int64)
    common: dict[str, Any] = {"game": played, "judge": judge, "rulings": rulings, "min_shared": min_shared}
    common["follow_suggestions"] = follow_suggestions
    rounds = []
    for number, round_ in enumerate(sheet.rounds, 1):
        pictures = round_.pictures if rules.has_pictures else ()
        if round_.pictures and not pictures:
            notes.warn("rolls", "", f"round {number} lists pictures, which {rules.title} does not use.")
        # A ruling on how a picture was read holds for that roll alone, so the roll is the category.
        scope = round_.category or category or ", ".join(pictures) or None
        options: dict[str, Any] = common | {"category": scope, "pictures": pictures or None}
        result: RoundResult | LobbyResult
        if crowd:
            result = score_lobby(round_.seats, round_.texts, player_count=len(sheet.players), **options)
            scores = np.asarray(result.scores, np.int64)
        else:
            result = score_round(round_.answers, **options)
            scores = np.array([result.scores[name] for name in sheet.players], np.int64)
        _warn_of_uncounted(round_, result, sheet.players, notes)
        rounds.append(ScoredRound(scope, pictures, result, sheet.players, scores))
        totals += scores
        if rules.penalties and not crowd and (totals - scores).max() < _PYRAMID <= totals.max():
            full = listed([quoted(sheet.players[seat]) for seat in np.flatnonzero(totals >= _PYRAMID)])
            said = f"a game would have ended in round {number}, where {full} reached {_PYRAMID} blocks."
            notes.warn("endings", "", f"{said} The totals count every round in full.")
    one_each = all(len(round_.texts) <= len(sheet.players) for round_ in sheet.rounds)
    if rules.answers_each and one_each and sheet.reading.layout is Layout.QUESTION_COLUMNS:
        said = "each column is a round with one answer a player, so everyone has two blanks in each."
        notes.warn("layouts", "", f"{said} If the columns make one round, pass --layout player-rows.")
    leaders = np.flatnonzero(ranks_of(played, totals) == 1)
    names = [sheet.players[seat] for seat in leaders.tolist()]
    by_name = dict(zip(sheet.players, totals.tolist(), strict=True))
    return SheetResult(played, by_name, names, tuple(rounds), sheet.warnings + notes.warnings, sheet.reading)


def _game(sheet: Sheet, game: Game | str | None, notes: Notes) -> Game:
    if game is None:
        if sheet.game is None:
            raise InputError("The sheet names no game. Pass game='visualeyes' or game='eye-to-eye'.")
        return sheet.game
    game = as_game(game)
    if sheet.game not in (None, game):
        notes.warn("games", "", f"the sheet is for {sheet.game}, and was scored as {game} as you asked.")
    return game


def _warn_of_uncounted(
    round_: SheetRound, result: RoundResult | LobbyResult, players: tuple[str, ...], notes: Notes
) -> None:
    """The scorers warn of these too, but cannot say where they stand in the file."""
    texts, seats = round_.texts, round_.seats
    if isinstance(result, LobbyResult):
        extra, too_long = result.extra_rows.tolist(), result.too_long_rows.tolist()
    else:
        answers = [iter(own) for own in result.answers.values()]
        extra = [row for row, seat in enumerate(seats) if next(answers[seat]).outcome == "extra"]
        too_long = [row for row, text in enumerate(texts) if len(text) > MAX_ANSWER_LENGTH]

    def warn(kind: str, rows: list[int], said: str) -> None:
        def about(row: int) -> tuple[str, str]:
            return round_.place(row), f"{quoted(texts[row], 30)} from {quoted(players[seats[row]])} {said}."

        notes.warn_each(kind, [row for row in rows if texts[row]], about)

    warn("extra answers", extra, "is a fourth or later answer. Only the first three count")
    warn("long answers", too_long, f"is over {MAX_ANSWER_LENGTH} characters, and counts as a blank")
