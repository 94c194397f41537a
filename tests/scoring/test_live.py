"""A `Lobby`: its result, its limits, threads and joining."""

import pickle
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import answers, games
from visualeyes_judge import InputError, Judge, Lobby, Ruling, RulingConflictError, Rulings, score_lobby

IDS = st.sampled_from(["ann", "bo", 0, 80351110224678912, ("twitch", 7), "0"])
RULINGS = [
    Ruling("merge", ("couch", "sofa")),
    Ruling("split", ("bears", "bear")),
    Ruling("split", ("girafe", "giraffe")),
    Ruling("reject", ("big box",)),
]
STEPS = st.one_of(
    st.tuples(st.just("one"), IDS, answers),
    st.tuples(st.just("columns"), st.lists(st.tuples(IDS, answers), max_size=8)),
    st.tuples(st.just("replace"), IDS, st.lists(answers, max_size=6)),
    st.tuples(st.just("rule"), st.sampled_from(RULINGS)),
    st.tuples(st.sampled_from(["board", "save"])),
)
CAP = 5


def everything(result):
    """All that a result says, but for the sentences that name players."""
    seats = range(len(result.scores))
    return (
        result.to_dict() | {"warnings": len(result.warnings)},
        [
            array.tolist()
            for array in (result.ranks, result.outcomes, result.extra_rows, result.too_long_rows)
        ],
        [(a.text, a.outcome, a.label, a.shared_with) for seat in seats for a in result.explain(seat)],
        [(q.id, q.changes) for q in result.top_questions()],
        result.popular(),
    )


@settings(max_examples=60)
@given(st.lists(STEPS, min_size=3, max_size=14), games, st.booleans(), st.integers(2, 3))
def test_the_result_is_that_of_score_lobby_for_the_same_rows(steps, game, follow, min_shared):
    options = {"game": game, "category": "Things", "follow_suggestions": follow, "min_shared": min_shared}
    live, rulings, seats, rows = Lobby(max_answers=CAP, **options), Rulings(), {}, []

    def arrive(new):
        before = len(rows)
        for player, text in new:
            seat = seats.setdefault(player, len(seats))
            if sum(row[0] == seat for row in rows) < CAP:
                rows.append((seat, text))
        return len(rows) - before

    for step in steps:
        match step:
            case "one", player, text:
                assert live.add(player, text) == arrive([(player, text)])
            case "columns", new:
                assert live.add([row[0] for row in new], [row[1] for row in new]) == arrive(new)
            case "replace", player, texts:
                seat = seats.setdefault(player, len(seats))
                rows[:] = [row for row in rows if row[0] != seat]
                assert live.replace(player, texts) == arrive((player, text) for text in texts)
            case "rule", ruling:
                live.rulings.add(rulings.add(ruling))
            case ["board"]:
                live.popular()
            case ["save"]:
                live = Lobby.from_json(live.to_json())

    columns = [row[0] for row in rows], [row[1] for row in rows]
    expected = score_lobby(*columns, player_count=len(seats), rulings=rulings, **options)
    assert [(r.label, r.players) for r in live.popular()] == [
        (r.label, r.players) for r in expected.popular()
    ]
    assert live.result().players == list(seats)
    assert everything(live.result()) == everything(expected)


def test_reasons_use_display_names_and_else_ids():
    live = Lobby(game="eye-to-eye")
    live.add([8035, 1102], ["cat", "Cats"], names=["Ann", None])
    live.add("user17", ["a cat", "emu", "yak", "gnu"])
    assert (
        live.result().explain(2)[0].reason
        == "same as Ann's 'cat' (article) and player 1102's 'Cats' (article, plural)"
    )
    assert live.result().warnings == ["user17 wrote more than three answers; only the first three count."]
    live.replace(8035, ["cat"], name="Annie\x1b[2J")
    result = live.result()
    assert result.explain(result.seat_of(1102))[0].reason.startswith("same as Annie\\x1b[2J's 'cat'")


def test_a_viewer_who_wrote_nothing_gets_one_sentence():
    live = Lobby(game="eye-to-eye")
    live.add("a", "cat", names="Ann")
    live.replace("a", [])
    result = live.result()
    assert result.summary("a") == "Ann wrote nothing, and takes 3 blocks."
    assert result.summary("lurker") == "lurker wrote nothing, and takes 3 blocks."
    assert result.seat_of("lurker") is None
    with pytest.raises(InputError, match=r"summary\(player\) takes an id"):
        result.explain("a")


def test_a_result_does_not_change_with_later_answers():
    live = Lobby(game="eye-to-eye")
    live.add(["a", "b"], ["couch", "sofa"], names=["Ann", "Bo"])
    result = live.result()
    live.replace("a", ["sofa"], name="Zed")
    live.add("c", "couch")
    live.rulings.merge("couch", "sofa")
    assert (result.players, result.scores.tolist()) == (["a", "b"], [3, 3])
    assert result.summary("a").startswith("Ann takes 3 blocks: 'couch' matched nobody")
    assert [question.texts for question in result.top_questions()] == [("couch", "sofa")]


def test_the_callers_rulings_hold_even_if_they_were_empty_at_first():
    rulings = Rulings()
    live = Lobby(game="eye-to-eye", rulings=rulings)
    live.add(["a", "b"], ["couch", "sofa"])
    rulings.add(live.result().top_questions()[0].answer(True))
    assert live.result().scores.tolist() == [2, 2]


@pytest.mark.parametrize("flood", ["add", "replace"])
def test_a_flooding_player_takes_no_room_and_changes_nobodys_score(flood):
    live = Lobby(game="visualeyes")
    live.add(["ann", "bo"], ["hot dog", "carpet"])
    tracemalloc.start()
    for number in range(8000):
        getattr(live, flood)("troll", [f"{number} {'spam ' * 200}"])
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 500_000  # of the 8 MB that was sent
    assert len(live.result().groups) == 2 + (100 if flood == "add" else 1)
    assert live.result().scores.tolist() == [1, 1, 0]


def test_threads_lose_no_answer_and_never_show_half_a_sheet():
    live, words = Lobby(game="eye-to-eye"), ["cat", "dog", "emu"]

    def write(thread):
        for number in range(400):
            live.add([(thread, number)] * 3, words)
            live.replace((thread, number // 2), words)

    def watch(_):
        for _ in range(10):
            assert len({row.players for row in live.popular()}) <= 1
            result = live.result()
            assert len(result.groups) == 3 * len(result.players)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            for done in [pool.submit(work, n) for n, work in enumerate([write] * 4 + [watch] * 2)]:
                done.result()
    finally:
        sys.setswitchinterval(interval)
    assert [row.players for row in live.popular()] == [1600] * 3
    assert live.result().agreement.tolist() == [3 * 1599] * 1600


def test_joined_lobbies_score_as_one():
    east, west = Lobby(game="eye-to-eye"), Lobby(game="eye-to-eye")
    east.add(["a", "b", "b"], ["girafe", "couch", "emu"], names=["Ann", "Bo", "Bo"])
    west.add(["c", "c", "b"], ["Giraffes", "sofa", "emus"])
    west.replace("quiet", [])
    west.rulings.merge("couch", "sofa")
    both = Lobby.joined([east, pickle.loads(pickle.dumps(west)), east])
    result = both.result()
    assert (result.players, result.scores.tolist()) == (["a", "b", "c", "quiet"], [2, 2, 1, 3])
    assert result.outcomes.tolist() == ["shared", "shared", "unique", "shared", "shared", "repeat"]
    assert result.explain(2)[0].reason.startswith("same as Ann's 'girafe'")
    both.add("d", "emu")
    assert (east.result().players, len(east.rulings)) == (["a", "b"], 0)


@pytest.mark.parametrize(
    "other", [{"category": "Fruit"}, {"min_shared": 3}, {"judge": Judge(strict=True)}, {"max_answers": 3}]
)
def test_lobbies_of_different_rounds_are_not_joined(other):
    with pytest.raises(InputError, match="These lobbies differ in"):
        Lobby.joined([Lobby(game="eye-to-eye"), Lobby(game="eye-to-eye", **other)])


def test_lobbies_with_opposite_rulings_are_not_joined():
    east, west = Lobby(game="eye-to-eye"), Lobby(game="eye-to-eye")
    east.rulings.merge("couch", "sofa")
    west.rulings.split("couch", "sofa")
    with pytest.raises(RulingConflictError):
        Lobby.joined([east, west])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda live: live.add(["a", "b"], ["cat"]), "players has 2 rows and texts has 1"),
        (lambda live: live.add(["a", "b"], ["cat", "dog"], names=["Ann"]), "names has 1"),
        (lambda live: live.add(["a", "b"], ["cat", "dog"], names="Ann"), "names is one string"),
        (lambda live: live.add(["a", "b"], "cat"), "texts is one string"),
        (lambda live: live.add(["a", ["b"]], ["cat", "dog"]), r"players\[1\] is of type list"),
        (lambda live: live.add(["a", np.nan], ["cat", "dog"]), r"players\[1\] is missing"),
        (lambda live: live.add(None, "cat"), "The player is missing"),
        (lambda live: live.add(["a", "b"], ["cat", ["dog"]]), r"texts\[1\] is of type list"),
        (lambda live: live.add("a", b"cat"), "of type bytes"),
        (lambda live: live.add({"a", "b"}, ["cat", "dog"]), "players is of type set"),
        (lambda live: live.replace("ann", ["dog", object()]), r"texts\[1\] is of type object"),
        (lambda live: live.popular(-1), "limit is -1"),
        (lambda live: Lobby.joined(live), "Pass a list"),
        (lambda live: Lobby.joined([live, "west.json"]), r"Lobby\.load"),
        (lambda _: Lobby(game="eye-to-eye", max_answers=0), "max_answers is 0"),
        (lambda _: Lobby(game="eye-to-eye", rulings="rulings.json"), r"Rulings\.load"),
        (lambda _: Lobby(game="eye-to-eye", category=7), "category is of type int"),
    ],
)
def test_bad_input_is_refused_whole(call, message):
    live = Lobby(game="eye-to-eye")
    live.add("ann", "cat")
    before = live.to_dict()
    with pytest.raises(InputError, match=message):
        call(live)
    assert live.to_dict() == before
