"""Play both games with legal and illegal actions, and check what must always hold."""

from random import Random

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from tests.engine.playing import CARDS, DICE, only
from visualeyes_judge import Ruling
from visualeyes_judge import engine as e

SEED = "the-secret-seed"
PLAYERS = ["ann", "bo", "cy", "di", "ed"]
# No other text in a game holds these, so that finding one in a view is finding a leak.
WORDS = ["giraffe", "girafe", "Giraffes", "davenport", "settee", "zebra piano", "walrus"]

player = st.sampled_from(PLAYERS)
word = st.sampled_from(WORDS)
text = word | st.sampled_from(["", "?", "x" * 300])
number = st.integers(0, 8)
dice = st.tuples(st.integers(-1, 18), st.integers(0, 17))
any_action = st.one_of(
    st.sampled_from([e.Roll(), e.Draw(), e.Pass(), e.Done(), e.NotDone(), "nonsense"]),
    st.builds(e.Claim, text, dice),
    st.builds(e.Write, text, st.none(), st.none() | word),
    st.builds(e.Erase, text),
    st.builds(e.Challenge, text),
    st.builds(e.AskSame, text, text),
    st.builds(e.Appeal, text),
    st.builds(e.AskFit, text),
    st.builds(e.Choose, st.booleans()),
    st.builds(e.Pick, number, st.integers(0, 2)),
    st.builds(e.Veto, number),
    st.builds(e.Accept, number),
    st.builds(e.Vote, number, st.booleans()),
)
ruling = st.builds(Ruling, st.sampled_from(["accept", "reject"]), st.tuples(word)) | st.builds(
    Ruling, st.sampled_from(["merge", "split"]), st.lists(word, min_size=2, max_size=2, unique=True)
)
host_action = st.one_of(
    st.builds(e.Overrule, ruling, st.booleans()),
    st.builds(e.Join, player, st.just("Sam")),
    st.builds(e.Remove, player),
    st.builds(e.EndPhase, number, st.sampled_from([None, 3])),
    st.builds(e.DecideVote, number, st.booleans()),
    st.builds(e.MarkAway, player),
    st.builds(e.TakeOut, word),
    st.builds(e.TakeBack, number),
    st.builds(e.MarkBack, player),
    st.sampled_from([e.Pause(), e.Unpause()]),
)


class Machine(RuleBasedStateMachine):
    game = None
    happened = None

    @initialize(
        seats=st.integers(2, 4),
        luck=st.integers(0, 50),
        pool=st.sampled_from([55, 14]),
        goal=st.sampled_from([20, 2]),
        follow=st.booleans(),
    )
    def start(self, seats, luck, pool, goal, follow):
        content = {"dice": DICE} if self.game == "visualeyes" else {"cards": CARDS}
        waits = {"show_seconds": 2, "undo_seconds": 5} if luck % 3 == 0 else {}
        self.pool = pool
        self.table = e.Table(
            self.game,
            PLAYERS[:seats],
            now=0,
            seed=f"{SEED}{luck}",
            settings=e.Settings(pool=pool, target=goal, follow_suggestions=follow, **waits),
            **content,
        )
        self.resumed = e.Table.from_json(self.table.to_json())
        self.stream = self.table.events()
        self.unpaused_at = []
        self.chance = Random(luck)
        if luck % 2:
            self.host(e.Join("ed", "Ed"))
        self.play_on(luck)

    def attempt(self, call):
        """Make a call on the table, and on its twin that was loaded from the last save."""
        before, results = self.table.to_json(), []
        for table in (self.table, self.resumed):
            try:
                results.append(call(table))
            except e.ActionError as error:
                results.append(error.args)
                assert table.to_json() == before
        assert results[0] == results[1]
        assert self.table.to_json() == self.resumed.to_json()
        if isinstance(results[0], list):
            self.stream += results[0]
            self.unpaused_at += [self.table.now for _ in only(e.Unpaused, results[0])]
            self.resumed = e.Table.from_json(self.table.to_json())
        return isinstance(results[0], list)

    def act(self, who, action, delay=0):
        legal = self.table.view(who).legal if who in self.known() else ()
        now, told = self.table.now + delay, len(self.stream)
        away = any(seat.away and seat.id == who for seat in self.table.view().seats)
        before = self.table.to_json() if away else None
        taken = self.attempt(lambda table: table.act(who, action, now=now))
        if (news := self.table.events(told)) and type(action).__name__ not in legal:
            # An action that is ignored, such as a second veto of one card, still brings its sender back.
            assert before
            assert news == e.Table.from_json(before).host(e.MarkBack(who), now=now)
        return taken

    def known(self):
        return [seat.id for seat in self.table.view().seats]

    @rule(moves=st.integers(1, 8))
    def play_on(self, moves):
        """A few sensible moves at once, so that games get far."""
        chance = self.chance
        if chance.random() < 0.5:
            self.host(e.Unpause())
        for who in chance.choices(self.known(), k=moves):
            view = self.table.view(who)
            written = [answer.text for answer in view.answers if answer.text] or WORDS
            if "Write" in view.legal and len(view.sheet) < chance.randint(1, 2):
                self.act(who, e.Write(chance.choice(WORDS)))
            elif "Claim" in view.legal and not view.claims and chance.random() < 0.8:
                self.act(who, e.Claim(chance.choice(WORDS), tuple(chance.sample(view.free_dice, 2))))
            elif "AskSame" in view.legal and not view.votes and chance.random() < 0.6:
                self.act(who, e.AskSame(*chance.choices(written, k=2)))
            elif view.open_to_objection and chance.random() < 0.3:
                objection = e.AskFit if view.category else e.Challenge
                assert self.act(who, objection(chance.choice(view.open_to_objection))), "it was offered"
            elif view.choices:
                assert self.act(who, chance.choice(view.choices)), "a listed choice was refused"

    @rule(who=player, action=any_action, delay=st.sampled_from([0, 0, 1, 200]))
    def send_anything(self, who, action, delay):
        self.act(who, action, delay)
        self.attempt(lambda table: table.tick(table.now))

    @rule(action=host_action)
    def host(self, action):
        self.attempt(lambda table: table.host(action, now=table.now))

    @rule()
    def undo(self):
        if decisions := self.table.view().decisions:
            action = e.Undo(self.chance.choice(decisions).number)
            assert self.attempt(lambda table: table.host(action, now=table.now))

    @rule()
    def end_the_phase_twice(self):
        action = e.EndPhase(self.table.view().phase_number)
        self.host(action)
        if self.table.view().phase_number != action.phase_number:
            before = self.table.to_json()
            self.host(action)
            assert self.table.to_json() == before

    @rule(late=st.sampled_from([0, 1000]))
    def time_out(self, late):
        deadline = self.table.deadline
        if deadline is not None:
            told = len(self.stream)
            self.attempt(lambda table: table.tick(deadline + late))
            assert len(self.stream) > told

    @invariant()
    def the_game_is_over_or_waits_for_somebody_until_a_deadline(self):
        view = self.table.view()
        assert view.phase != "between"
        assert (view.phase == "over") == (view.result is not None)
        assert (view.deadline is None) == (view.paused or view.phase == "over")
        assert view.deadline is None or view.deadline > self.table.now
        assert view.deadline is None or view.waiting_for or view.waits_for == "result"
        away = {seat.id for seat in view.seats if seat.away}
        just_after_a_pause = any(self.table.now < at + 15 for at in self.unpaused_at[-1:])
        assert view.tied or view.paused or just_after_a_pause or not away & set(view.waiting_for)
        assert view.seq == len(self.stream) == self.stream[-1].seq
        if view.result:
            assert view.result.winners
            assert not any(seat.left for seat in view.seats if seat.id in view.result.winners)

    @invariant()
    def dice_blocks_and_chips_are_conserved(self):
        view = self.table.view()
        held = [die for claim in (*view.claims, *view.won) for die in claim.dice]
        assert sorted([*held, *view.free_dice]) == list(range(18 if view.pictures else 0))
        total = sum(seat.score for seat in view.seats)
        if self.game == "eye-to-eye":
            assert total + view.pool == self.pool + sum(
                joiner.score for joiner in only(e.PlayerSeated, self.stream)
            )
            assert all(seat.score <= 15 for seat in view.seats)
            assert sum(not seat.has_veto for seat in view.seats) == len(only(e.Vetoed, self.stream))
        elif view.phase == "racing":
            earlier = sum(sum(end.totals.values()) for end in only(e.RoundEnded, self.stream)[-1:])
            assert total == earlier + len(view.won)

    @invariant()
    def nothing_leaks(self):
        views = {who: self.table.view(who) for who in (*self.known(), None)}
        start = self.stream.index(only(e.RoundStarted, self.stream)[-1])
        this_round = "".join(
            event.to_json() for event in self.stream[start:] if not isinstance(event, e.Ruled | e.Undone)
        )
        picked = {event.category for event in only(e.CategoryPicked, self.stream)}
        hidden = {side.category for card in CARDS for side in card} - picked
        for who, view in views.items():
            shown = replace(view, decisions=()).to_json() + this_round
            assert SEED not in shown
            assert not [category for category in hidden - set(view.sides) if category in shown]
            assert not view.sides or (who == view.starter and view.phase == "picking")
            assert "banana" not in shown
            if not view.answers and not only(e.Claimed, self.stream[start:]):
                assert {word for word in WORDS if f'"{word}"' in shown} == {
                    entry.text for entry in view.sheet
                }

    @invariant()
    def save_resume_and_replay_agree(self):
        assert self.resumed.events() == self.table.events() == self.stream
        assert self.resumed.rulings == self.table.rulings
        for who in (*self.known(), None):
            assert self.resumed.view(who) == self.table.view(who)

    def teardown(self):
        if hasattr(self, "table"):
            assert e.Table.from_json("\n".join(self.table.journal())).view() == self.table.view()
        self.happened.update(type(event) for event in getattr(self, "stream", ()))


@pytest.mark.parametrize(
    ("game", "expected"),
    [("visualeyes", {e.ClaimWon, e.ClaimLost, e.PointsScored}), ("eye-to-eye", {e.Vetoed, e.AnswerRead})],
)
def test_any_sequence_of_actions_keeps_the_invariants(game, expected):
    machine = type("Machine", (Machine,), {"game": game, "happened": set()})
    expected = {*expected, e.VoteClosed, e.Ruled, e.PlayerSeated, e.PlayerLeft, e.GameEnded}
    # What one seed reaches varies with the version of Hypothesis.
    for number in range(6):
        seeded = seed(number)(machine)
        run_state_machine_as_test(seeded, settings=settings(max_examples=25, stateful_step_count=25))
        if machine.happened >= expected:
            break
    assert machine.happened >= expected
