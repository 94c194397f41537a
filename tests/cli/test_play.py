"""`play` and `replay`, as a script runs them."""

import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.engine.playing import DICE
from visualeyes_judge import engine as e
from visualeyes_judge.cli import main

STORED = Path(__file__).parents[1] / "stored"
# Ann draws, picks the first side and does not veto.
TO_THE_TIMER = "\n1\n\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, *more, typed="", status=0):
    result = CliRunner().invoke(
        main, [*command.split(), *map(str, more)], input=typed, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.parametrize(("game", "best"), [("visualeyes", max), ("eye-to-eye", min)])
def test_bots_alone_play_a_game_out_and_replay_retells_it(game, best):
    told = run(f"play {game} --bots 3 --seed 4 --save game.json")
    report = json.loads(run("replay game.json --json"))
    totals = report["totals"]
    assert list(totals) == ["bot-1", "bot-2", "bot-3"]
    assert report["winners"] == [player for player in totals if totals[player] == best(totals.values())]
    assert told.splitlines()[-1] == run("replay game.json").splitlines()[-1]
    assert ("Everyone missed" if game == "visualeyes" else "■ ■ ■ ■ ■") in told


def test_the_last_reveal_marks_only_the_blocks_that_are_taken():
    told = run("play eye-to-eye --bots 3 --seed 4 --save game.json")
    last = e.Table.load("game.json").last_round()
    assert any(answer.not_taken for answer in last.answers)
    assert told.rpartition("Pencils down.")[2].count("  block ") == sum(last.gains.values())


def test_the_replay_json_keeps_its_fields():
    report = json.loads(run("replay --json", STORED / "game-eye-to-eye-v1.json"))
    assert report.pop("events")[-1]["type"] == "GameEnded"
    assert report == {
        "format": "visualeyes-judge replay",
        "version": 1,
        "game": "eye-to-eye",
        "players": {"ann": "Ann", "bo": "Bo", "cy": "Cy", "di": "Di"},
        "finished": True,
        "reason": "pool",
        "rounds": 2,
        "totals": {"ann": 1, "bo": 3, "cy": 3, "di": 2},
        "winners": ["ann"],
    }


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_a_person_who_only_presses_enter_sees_the_game_to_its_end(game):
    assert " win" in run(f"play {game} --name Ann --bots 2 --seed 1", typed="\n" * 3000).split("Round")[-1]
    assert not list(Path().iterdir())


def test_end_of_input_keeps_the_game_and_resume_goes_on():
    start = "play eye-to-eye --name Ann --bots 2 --seed 1 --save game.json"
    told = run(start, typed=TO_THE_TIMER + "walrus, walruses\n")
    assert "You have already written 'walrus'." in told
    assert "visualeyes-judge play --resume game.json" in told
    assert "walrus" not in run("replay game.json") + run("replay game.json --json")
    assert "Your sheet: walrus, emu" in run(f"{start} --resume", typed="emu\n/erase walrus\n/quit\nyak\n")
    assert "Ann takes a block for 'emu'" in run("play --resume game.json", typed="/done\n" + "\n" * 5)
    assert "walrus" not in run("replay game.json")


def test_a_game_that_was_begun_without_save_is_kept_under_a_free_name():
    Path("eye-to-eye-1.json").write_text("mine")
    run("play eye-to-eye --name Ann")
    assert "--resume eye-to-eye-2.json" in run("play eye-to-eye --name Ann", typed="\n")
    assert Path("eye-to-eye-1.json").read_text() == "mine"
    assert e.Table.load("eye-to-eye-2.json").view().phase == "picking"


def test_a_different_file_is_never_overwritten_unasked():
    command = "play eye-to-eye --bots 2 --save game.json --seed"
    run(command, 1)
    saved = Path("game.json").read_bytes()
    run(command, 1)
    assert "already exists" in run(command, 2, status=1)
    assert "already exists" in run(
        "play --save game.json --resume", STORED / "game-visualeyes-v1.json", status=1
    )
    assert Path("game.json").read_bytes() == saved


def test_a_person_claims_by_phrase_or_by_dice_and_can_challenge():
    table = e.Table("visualeyes", {"Ann": "Ann", "bot-1": "Ada", "bot-2": "Bix"}, now=0, seed=1)
    while table.view().phase != "racing":
        table.tick(table.deadline)
    pictures = table.view().pictures
    phrase = table.judge.find_phrases(pictures)[0].phrase
    pair = table.judge.check_pictures(phrase, pictures).pair
    a, b, c, d, *_ = (die for die in range(18) if die not in pair)
    table.act("bot-1", e.Claim("sofa volcano", (a, b)), now=table.now)
    table.save("game.json")
    told = run("play --resume game.json", typed=f"!\n{phrase}\n{c + 1} {d + 1} my own idea\n")
    assert "Ann calls a vote. Is 'sofa volcano' in common usage?" in told
    claims = [event for event in e.Table.load("game.json").events() if isinstance(event, e.Claimed)]
    assert [(claim.text, claim.dice) for claim in claims[1:]] == [(phrase, pair), ("my own idea", (c, d))]


def test_a_person_calls_a_vote_on_an_answer_that_does_not_fit():
    start = "play eye-to-eye --name Ann --bots 2 --seed 1 --save game.json"
    told = run(start, typed=TO_THE_TIMER + "xyzzy\n/done\n! xyzzy\n")
    assert "! ANSWER votes on whether it fits the category." in told
    assert "The vote is over: 'xyzzy' does not fit the category." in told
    assert [str(ruling.kind) for ruling in e.Table.load("game.json").rulings] == ["reject"]


def test_own_cards_are_played_and_text_stays_text():
    told = run(
        "play eye-to-eye --bots 2 --seed 1 --name",
        "[red]A\x1b[2J",
        "--cards",
        STORED / "cards-v1.json",
        typed=TO_THE_TIMER.encode() + b"\xff\x1b]0;x\x07 [bold]\n" + b"\n" * 20,
    )
    assert "[red]A\\x1b[2J" in told
    assert "\x1b" not in told


def test_bots_play_a_list_of_categories_mixed_with_a_pack():
    Path("ours.txt").write_text("Pizza toppings\n")
    told = run("play eye-to-eye --seed 2 --cards ours.txt --pack music --save game.json")
    assert "Pizza toppings" in told and "pepperoni" in told
    assert e.Table.load("game.json").cards[1:] == e.load_packs("music")


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("play", 2, "Name the game"),
        ("play visualeyes --bots 1", 2, "cannot play alone"),
        ("play visualeyes --bots 100 --name Ann", 1, "score_lobby"),
        ("play visualeyes --name bot-1", 2, "--name"),
        ("play visualeyes --resume", 2, "--resume FILE"),
        ("play --resume nowhere.json", 1, "cannot be read"),
        ("play eye-to-eye --name Ann --save no/such/folder.json", 1, "cannot be written"),
        ("play visualeyes --dice nowhere.json", 1, "cannot be read"),
        ("play visualeyes --resume saved.json", 1, "is a game of eye-to-eye"),
        ("play --resume saved.json --name Zed", 1, "Nobody called 'Zed'"),
        ("play --resume saved.json --cards saved.json", 2, "keeps its own"),
        ("replay cut.json", 1, "cut.json, line"),
    ],
)
def test_a_mistake_gets_a_message(command, status, message):
    saved = (STORED / "game-eye-to-eye-v1.json").read_text()
    Path("saved.json").write_text(saved)
    Path("cut.json").write_text(saved[:2000])
    assert message in run(command, status=status)


def test_a_game_of_bots_resumes_in_the_middle_of_a_round():
    table = e.Table(
        "visualeyes", {"bot-1": "Ada", "bot-2": "Bix"}, now=0, seed=1, settings=e.Settings(target=3)
    )
    bots = e.Bots(table, ["bot-1", "bot-2"], seed=1)
    while not table.view().pictures:
        bots.tick(bots.due)
    table.save("game.json")
    told = run("play --resume game.json")
    assert table.view().pictures[0].name in told.split("Round 2")[0]
    assert run("play --resume game.json").split() == told.split("\n\n")[-1].split()


def saved_at(phase, **settings):
    players = {"Ann": "Ann", "bot-1": "Ada", "bot-2": "Bix", "bot-3": "Cog", "bot-4": "Dot"}
    table = e.Table("visualeyes", players, now=0, seed=1, dice=DICE, settings=e.Settings(**settings))
    while table.view().phase != phase:
        table.tick(table.deadline)
    table.save("game.json")
    return table


@pytest.mark.parametrize(
    ("line", "sheet"),
    [
        ("3 4 hot dog, 1 2 tree house", [("hot dog", (2, 3)), ("tree house", (0, 1))]),
        (
            "rainbow, 3,4 hot dog; 1, 2, tree house",
            [("rainbow", None), ("hot dog", (2, 3)), ("tree house", (0, 1))],
        ),
        ("hot dog 3 4, tree house (1, 2)", [("hot dog", (2, 3)), ("tree house", (0, 1))]),
        ("hot dog 3,4, 1+2: tree house", [("hot dog", (2, 3)), ("tree house", (0, 1))]),
        ("catch 22, 1 and 2 tree house", [("catch 22", None), ("tree house", (0, 1))]),
        ("7 up, 24/7, 10,000 steps", [("7 up", None), ("24/7", None), ("10,000 steps", None)]),
    ],
)
def test_dice_numbers_in_slow_play_are_no_part_of_the_answer(line, sheet):
    saved_at("writing")
    run("play --resume game.json", typed=f"{line}\n")
    assert [(entry.text, entry.dice) for entry in e.Table.load("game.json").view("Ann").sheet] == sheet


def test_a_reading_shows_the_dice_behind_each_answer():
    saved_at("writing")
    told = run("play --resume game.json", typed="3 4 hot dog\n/done\n" + "\n" * 30)
    assert re.search(r"hot dog +match \+ dog", told)


def test_votes_at_the_same_time_say_which_is_which():
    table = saved_at("racing")
    for text, dice in (("dog moon", (3, 11)), ("car sun", (4, 17))):
        table.act("bot-1", e.Claim(text, dice), now=table.now)
        table.act("bot-2", e.Challenge(text), now=table.now)
    table.save("game.json")
    told = run("play --resume game.json", typed="n 2\ny\n")
    assert "Vote 2: Is 'car sun' in common usage?" in told
    assert told.index("Ann votes no on 'car sun'.") < told.index("Ann votes yes on 'dog moon'.")


def test_a_resumed_game_names_its_own_target():
    saved_at("rolling", target=7)
    assert "The first to 7 points wins." in run("play --resume game.json")


def test_a_game_that_another_frontend_paused_or_never_started_goes_on():
    table = e.Table("eye-to-eye", {"Ann": "Ann", "bot-1": "Ada"}, now=0, wait=True)
    for actions in ([], [e.StartGame(), e.Pause(), e.MarkAway("Ann")]):
        for action in actions:
            table.host(action, now=0)
        table.append_to(f"game-{len(actions)}.jsonl")
        assert "Ann draws a card." in run(f"play --resume game-{len(actions)}.jsonl", typed="\n")


@pytest.mark.parametrize(
    ("platform", "name", "shown"),
    [
        ("linux", "a b.json", "'a b.json'"),
        ("win32", "a&b.json", '"a&b.json"'),
        ("win32", r"a\b.json", r"a\b.json"),
    ],
)
def test_the_resume_command_is_quoted_for_the_shell(platform, name, shown, monkeypatch):
    pretended = SimpleNamespace(platform=platform, stdin=sys.stdin)
    monkeypatch.setattr("visualeyes_judge.cli.play._command.sys", pretended)
    assert f"--resume {shown}\n" in run("play eye-to-eye --name Ann --save", name)


def test_following_suggestions_is_a_house_rule_that_is_saved():
    run("play eye-to-eye --name Ann --follow-suggestions --save game.json")
    assert e.Table.load("game.json").view().settings.follow_suggestions
