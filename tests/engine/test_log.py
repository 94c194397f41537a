"""Saving, resuming and replaying, and logs that are damaged."""

import hashlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.playing import eye, on, only, race
from visualeyes_judge import FileError, Judge, Ruling
from visualeyes_judge import engine as e

STORED = Path(__file__).parents[1] / "stored"
LOGS = {game: STORED / f"game-{game}-v1.json" for game in ("visualeyes", "eye-to-eye")}


def mid_vote():
    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"), after=1)
    play.act("cy", e.Claim("rainbow", on("rain", "bow")), after=1)
    play.wait(2)
    return play


def test_a_game_resumes_identically_with_its_deadlines(tmp_path):
    table = mid_vote().table
    table.save(tmp_path / "game.json")
    resumed = e.Table.load(tmp_path / "game.json")
    for _ in range(8):
        assert resumed.view("cy") == table.view("cy")
        assert resumed.tick(resumed.deadline) == table.tick(table.deadline)
    assert resumed.to_json() == table.to_json()


@pytest.mark.parametrize("now", [1.8e9, -500])
def test_resuming_on_another_clock_keeps_the_time_that_was_left(now):
    resumed = e.Table.from_json(mid_vote().table.to_json(), now=now)
    for table in (resumed, e.Table.from_json(resumed.to_json())):
        assert (table.deadline, table.view().votes[0].deadline) == (now + 3, now + 17)


def test_a_log_keeps_what_was_judged_whatever_a_later_judge_thinks():
    play = eye("ann bo")
    play.write(ann="giraffe", bo="girafe")
    resumed = e.Table.from_json(play.table.to_json(), judge=Judge(strict=True))
    resumed.tick(resumed.deadline)
    assert only(e.RoundEnded, resumed.events())[0].totals == {"ann": 2, "bo": 2}


@pytest.mark.parametrize(
    ("game", "result", "rulings"),
    [
        ("visualeyes", (("bo",), {"ann": 3, "bo": 4, "cy": 0, "di": 0}), [Ruling("reject", ("dog moon",))]),
        (
            "eye-to-eye",
            (("ann",), {"ann": 1, "bo": 3, "cy": 3, "di": 2}),
            [Ruling("merge", ("sofa", "couch"))],
        ),
    ],
)
def test_a_stored_log_replays_without_a_judge(game, result, rulings, monkeypatch):
    for method in ("normalize", "compare", "group", "usages", "check_pictures"):
        monkeypatch.delattr(Judge, method)
    table = e.Table.load(LOGS[game])
    assert (table.result.winners, table.result.totals) == result
    assert list(table.rulings) == rulings
    assert "wins!" in [table.describe(event) for event in table.events()][-1]


def test_a_log_survives_having_its_json_rewritten():
    table = mid_vote().table
    rewritten = json.loads(
        table.to_json(), parse_float=lambda text: int(text[:-2]) if text.endswith(".0") else float(text)
    )
    assert e.Table.from_json(json.dumps(rewritten, indent=4, sort_keys=True)).view() == table.view()


def fact(document, kind):
    return next(fact for step in document["steps"] for fact in step["facts"] if fact["type"] == kind)


@pytest.mark.parametrize(
    ("game", "damage", "message"),
    [
        ("visualeyes", lambda log: log.update(version=4), "Upgrade"),
        ("visualeyes", lambda log: log.update(format="visualeyes-judge dice"), "not a game file"),
        ("visualeyes", lambda log: log.pop("steps"), "steps"),
        ("visualeyes", lambda log: log.update(steps=[]), "end is missing"),
        ("visualeyes", lambda log: log["steps"].pop(), "checksum"),
        ("visualeyes", lambda log: log["steps"].pop(0), "step 1: .*cannot happen"),
        ("visualeyes", lambda log: log["steps"][3].update(at=-1), "step 4: .*backwards"),
        ("visualeyes", lambda log: log["steps"][3].update(at=float("nan")), r"steps\[3\]"),
        ("visualeyes", lambda log: log["setup"].update(seed="another"), "checksum"),
        ("visualeyes", lambda log: log["setup"].update(first="zed"), "first player"),
        ("visualeyes", lambda log: log["setup"]["dice"].pop(), "dice or cards"),
        ("visualeyes", lambda log: fact(log, "Claimed").update(player="zed"), "not at the table"),
        ("visualeyes", lambda log: fact(log, "Claimed").update(dice=[1, 99]), "not free"),
        ("visualeyes", lambda log: fact(log, "ClaimWon").update(number=77), "not made"),
        ("visualeyes", lambda log: fact(log, "PointsScored").update(points=9), "do not give"),
        ("visualeyes", lambda log: fact(log, "GameEnded").update(winners=["cy"]), "not ahead"),
        ("eye-to-eye", lambda log: fact(log, "CardDealt").update(index=500), "not in the deck"),
        ("eye-to-eye", lambda log: fact(log, "CategoryPicked").update(category="Cars"), "not on the card"),
        ("eye-to-eye", lambda log: fact(log, "Wrote")["entry"].update(text="emu"), "not those written"),
        ("eye-to-eye", lambda log: fact(log, "RoundEnded")["totals"].update(ann=7), "do not add up"),
        ("eye-to-eye", lambda log: log["steps"].append(log["steps"][-1]), "table is over"),
    ],
)
def test_a_log_that_parses_but_makes_no_sense_gets_a_clear_error(game, damage, message):
    document = json.loads(LOGS[game].read_text())
    damage(document)
    with pytest.raises(FileError, match=message):
        e.Table.from_json(json.dumps(document))


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"\x00\xff\x00", b"[" * 100_000, b'{"format": "visualeyes-judge g'], ids=len
)
def test_a_file_that_is_no_log_gets_an_error_that_names_it(tmp_path, content):
    (tmp_path / "night.json").write_bytes(content)
    with pytest.raises(FileError, match=r"night\.json"):
        e.Table.load(tmp_path / "night.json")


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list) and key not in ("pictures", "cards"):
            yield from places(item)


@given(
    st.sampled_from(sorted(LOGS)),
    st.integers(0, 10**6),
    st.sampled_from([None, -1, 99, "bo", "\ud800", [], {}, 1e999]),
)
def test_any_change_to_a_log_is_a_file_error(game, place, value):
    document = json.loads(LOGS[game].read_text())
    spots = list(places(document["steps"]))
    holder, key = spots[place % len(spots)]
    holder[key] = value if holder[key] != value else "other"
    with pytest.raises(FileError):
        e.Table.from_json(json.dumps(document))


@pytest.mark.parametrize("game", LOGS)
def test_a_version_1_log_plays_on_from_any_step_and_is_saved_as_the_newest(game):
    document = json.loads(LOGS[game].read_text())
    for kept in range(1, len(document["steps"]), 3):
        cut = {**document, "steps": document["steps"][:kept], "now": document["steps"][kept - 1]["at"]}
        del cut["checksum"]
        values = json.dumps(json.loads(json.dumps(cut), parse_int=float), sort_keys=True)
        table = e.Table.from_json(
            json.dumps({**cut, "checksum": hashlib.sha256(values.encode()).hexdigest()})
        )
        bots, round_then = e.Bots(table, table.view().names, seed=1), table.view().round
        while not table.result and table.view().round == round_then:
            bots.tick(bots.due)
        assert json.loads(table.to_json())["version"] == 3
        events = e.Table.from_json(table.to_json()).events()
        assert events == table.events()
        assert [event.seq for event in events] == list(range(1, len(events) + 1))


def test_the_stored_game_of_version_2_and_its_journal_open_whole():
    table = e.Table.load(STORED / "game-v2.json")
    assert e.Table.load(STORED / "journal-v1.jsonl").events() == table.events()
    assert {e.PlayerArrived, e.SettingsChanged, e.Paused, e.PlayerAway, e.VoteOpened} < set(
        map(type, table.events())
    )
    assert table.result == e.GameEnded(("ann", "cy"), {"ann": 2, "bo": 3, "cy": 2}, e.Ending.ROUNDS)


def test_the_stored_game_of_version_3_and_its_journal_open_whole():
    table = e.Table.load(STORED / "game-v3.json")
    assert e.Table.load(STORED / "journal-v2.jsonl").events() == table.events()
    assert {e.NotFinished, e.WaitEnded, e.TimerRestarted} < set(map(type, table.events()))
    assert table.result == e.GameEnded(("ann", "cy"), {"ann": 2, "bo": 3, "cy": 2}, e.Ending.ROUNDS)
