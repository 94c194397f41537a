"""What a frontend can get wrong, and what a network does to messages."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.playing import CARDS, DICE, eye, on, only, race, slow
from visualeyes_judge import InputError
from visualeyes_judge import engine as e


@pytest.mark.parametrize(
    "action", [e.Write("cat"), {"type": "Write", "text": "cat"}, '{"type": "Write", "text": "cat"}']
)
def test_an_action_is_an_object_a_dict_or_json(action):
    play = eye().reach("writing")
    play.act("ann", action)
    assert play.view("ann").sheet == (e.Entry("cat"),)


@pytest.mark.parametrize(
    "action",
    [
        None,
        7,
        "",
        "Write",
        b"\xff",
        "[" * 5000,
        '{"type": "Write"',
        '{"type": "Write", "text": "\\ud800"}',
        {"type": "Shout"},
        {"text": "cat"},
        {"type": "Write"},
        {"type": "Write", "text": "cat", "player": "bo"},
        {"type": "Write", "text": "cat", "dice": [1, 2, 3]},
        {"type": "Vote", "number": 1, "yes": "no"},
        {"type": "Accept", "number": True},
        {"type": "Accept", "number": float("nan")},
        {"type": "Pick", "number": 1, "side": 2},
        {"type": "Done", "\x1b[2J": 1},
        e.Write(None),
        e.Write(b"cat"),
        e.Write("\ud800"),
        e.Write(object()),
        e.Done,
        e.EndGame(),
        {"type": "Remove", "player": "bo"},
        {"type": "Wrote", "player": "bo", "line": 0, "entry": None},
    ],
    ids=lambda action: ascii(action)[:40].split(" at ")[0],
)
def test_a_malformed_action_or_one_of_the_hosts_is_refused(action):
    play = eye().reach("writing")
    with play.refused("malformed") as caught:
        play.act("ann", action)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    "action",
    [
        e.Done(),
        e.Join(7, "Di"),
        e.Join("di", ""),
        {"type": "Overrule", "ruling": {"kind": "merge", "answers": ["cat"]}},
        {"type": "Overrule", "ruling": {"kind": "reject", "answers": ["?"]}},
    ],
)
def test_a_malformed_host_action_is_refused(action):
    play = eye()
    with play.refused("malformed"):
        play.host(action)


@pytest.mark.parametrize("length", [201, 100_000])
def test_an_enormous_answer_is_refused(length):
    play = eye().reach("writing")
    with play.refused("too_long"):
        play.act("ann", e.Write("a" * length))


FIELDS = st.sampled_from(["text", "dice", "number", "side", "yes", "a", "b", "grounds", "replaces", "id"])
VALUES = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.integers(), max_size=3)
)
TYPES = st.sampled_from([kind.__name__ for kind in e.Action.__args__])


@given(TYPES, st.dictionaries(FIELDS, VALUES, max_size=2), st.sampled_from(["racing", "writing", "reading"]))
def test_any_json_gives_events_or_an_action_error(kind, fields, phase):
    play = race() if phase == "racing" else slow()
    if phase == "reading":
        play.write(ann="hot dog")
    before = play.table.to_json()
    try:
        play.act("bo", {"type": kind, **fields})
    except e.ActionError:
        assert play.table.to_json() == before
    else:
        assert e.Table.from_json(play.table.to_json()).view("bo") == play.view("bo")


def test_a_stranger_cannot_act_or_have_a_players_view():
    play = eye()
    with play.refused("not_seated"):
        play.act("zed", e.Draw())
    with pytest.raises(InputError, match="spectator"):
        play.view("zed")
    with pytest.raises(InputError, match="string"):
        play.act(None, e.Draw())


def test_an_error_survives_pickling():
    error = pickle.loads(pickle.dumps(e.ActionError(e.ErrorCode.LATE, "Too late.")))
    assert (error.code, str(error)) == ("late", "Too late.")


@pytest.mark.parametrize("now", [float("nan"), float("inf"), 1.8e12, 10**400, "5", None, True, -3])
def test_a_time_that_makes_no_sense_is_the_hosts_error(now):
    play = eye()
    before = play.table.to_json()
    with pytest.raises(InputError, match="now is"):
        play.table.act("ann", e.Draw(), now=now)
    with pytest.raises(InputError, match="now is"):
        play.table.tick(now)
    assert play.table.to_json() == before


def test_an_action_stamped_a_moment_before_the_last_one_still_counts():
    play = eye().reach("writing")
    play.act("ann", e.Write("cat"), after=3)
    latest = play.table.now
    play.act("bo", e.Write("dog"), after=-0.5)
    assert (play.view("bo").sheet, play.table.now) == ((e.Entry("dog"),), latest)


def test_submissions_at_the_same_instant_all_count_even_at_the_deadline():
    play = eye().reach("writing")
    deadline = play.table.deadline
    for player in ("ann", "bo", "cy"):
        play.table.act(player, e.Write("cat"), now=deadline)
    play.round()
    assert play.scores == {"ann": 2, "bo": 2, "cy": 2}


def test_two_challenges_and_an_accept_at_once_are_ballots_in_one_vote():
    play = race("ann bo cy di ed")
    [claim] = play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    play.act("cy", e.Challenge("dog moon"))
    play.act("di", e.Accept(claim.number))
    [vote] = play.view().votes
    assert vote.ballots == {"ann": True, "bo": False, "cy": False, "di": True}


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_every_action_of_a_game_can_be_sent_twice(game):
    class Stuttering(e.Table):
        def act(self, player, action, *, now):
            events = super().act(player, action, now=now)
            before = self.to_json()
            try:
                assert super().act(player, action, now=now) == []
            except e.ActionError as error:
                assert isinstance(action, e.Write)
                assert error.code == "repeat"
            assert self.to_json() == before
            return events

    content = {"dice": DICE} if game == "visualeyes" else {"cards": CARDS}
    table = Stuttering(game, ["a", "b", "c"], now=0, seed=2, settings=e.Settings(max_rounds=3), **content)
    e.Bots(table, ["a", "b", "c"], seed=2, skill=0.2).play_out()
    assert len(only(e.RoundEnded, table.events())) >= 3


def test_an_action_with_an_id_is_played_once_however_late_the_copy_comes():
    play = eye().reach("writing")
    write = e.Write("cat", id="m1")
    play.act("ann", write)
    play.act("ann", e.Erase("cat"))
    play.table = e.Table.from_json(play.table.to_json())
    assert play.act("ann", write, after=10) == []
    play.act("bo", write)
    assert (play.view("ann").sheet, play.view("bo").sheet) == ((), (e.Entry("cat"),))
    with play.refused("id_taken"):
        play.act("ann", e.Write("dog", id="m1"))


def test_ending_a_phase_twice_does_not_end_the_next():
    play = slow()
    play.write(ann="rainbow", bo="hot dog", cy="football")
    end = e.EndPhase(play.view().phase_number)
    play.host(end)
    assert (play.host(end), play.view().reader) == ([], "bo")
    play.wait(6)
    with play.refused("late"):
        play.host(end)
    with play.refused("not_found"):
        play.host(e.EndPhase(1000))


def test_ending_a_phase_that_has_just_run_out_leaves_the_next_its_time():
    play = eye().reach("vetoing")
    end = e.EndPhase(play.view().phase_number)
    play.time_out()
    with play.refused("late"):
        play.host(end)
    assert play.phase == "writing"


def test_a_frontend_that_edits_what_it_is_given_does_not_change_the_game():
    def transcript(meddle):
        play = eye()
        play.write(ann="couch", bo="sofa")
        for send in (
            lambda: play.act("ann", e.AskSame("couch", "sofa")),
            lambda: play.vote(bo=True),
            play.finish_reading,
            lambda: play.host(e.EndGame()),
        ):
            given = [*send(), *play.table.events(), *play.view().votes, play.view().result, play.table.result]
            for value in given if meddle else ():
                getattr(value, "totals", {}).clear()
                getattr(getattr(value, "vote", value), "ballots", {}).clear()
        return play.table.to_json(), play.table.events(), play.view()

    assert transcript(meddle=True) == transcript(meddle=False)


def test_describe_and_events_refuse_what_they_cannot_use():
    table = eye().table
    for wrong in (table.events(), table.events()[0].to_dict()):
        with pytest.raises(InputError, match="one event"):
            table.describe(wrong)
    with pytest.raises(InputError, match="start is '1'"):
        table.events("1")


def test_an_accept_that_comes_late_does_not_accept_the_next_reading():
    play = slow()
    play.write(ann="rainbow", bo="dog moon")
    [accept] = only(e.Accept, play.view("cy").choices)
    play.time_out()
    with play.refused("late"):
        play.act("cy", accept)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "chess"},
        {"players": "Ann"},
        {"players": ["Ann", "Ann"]},
        {"players": {1: "Ann", 2: "Bo"}},
        {"players": ["Ann", ""]},
        {"first": "Zed"},
        {"seed": 1.5},
        {"now": float("nan")},
        {"dice": DICE},
        {"cards": []},
        {"rulings": "rulings.json"},
        {"judge": "strict"},
        {"settings": e.Settings(vote_seconds=0)},
        {"settings": e.Settings(vote_seconds=float("inf"))},
        {"settings": e.Settings(writing_seconds=float("nan"))},
        {"settings": e.Settings(pool=0)},
    ],
    ids=lambda options: str(options)[:50],
)
def test_a_table_that_cannot_be_set_is_refused(options):
    with pytest.raises(InputError):
        e.Table(**{"game": "eye-to-eye", "players": ["Ann", "Bo"], "now": 0, **options})


def test_players_text_stays_on_its_line_when_an_event_is_told():
    play = race()
    [event] = play.act("ann", e.Claim("hot\ndog\x1b[2J", on("match", "dog")))
    assert play.table.describe(event) == "Ann claims 'hot dog\\x1b[2J' [match + dog]."
