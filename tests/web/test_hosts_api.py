"""The routes behind the sheet page: groups and their edits, lines, rulings, seasons and results."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli.running import NIGHT, run
from tests.strategies import FORMS, games

FILMS = "Category: Films\nAnn: Alien\nBo: Aliens\nCy: alien\nDi: Alein\nEd: ALIENS\nFlo: idk"
SEATS = "Category: Seats\nAnn: couch\nBo: couch\nCy: sofa\nDi: soffa\nEd: stool"


class Host:
    """Keeps the rulings from one request to the next, as the page does."""

    def __init__(self, server, *sheets, game="eye-to-eye", **options):
        named = [{"name": f"week {n}", "sheet": sheet} for n, sheet in enumerate(sheets, 1)]
        self.server, self.body = server, {"game": game, "sheets": named, "answers_each": 1} | options
        self.review = server.ask("/v1/review", self.body)

    def edit(self, kind, round=1, **fields):
        edit = {"type": kind, "round": round, **fields}
        self.review = self.server.ask("/v1/review", self.body | {"edit": edit})
        self.body["rulings"] = self.review["rulings"]
        return self.groups(round)

    def listed(self, round=1):
        return [group for group in self.review["rounds"][round - 1]["groups"] if group["outcome"] != "blank"]

    def groups(self, round=1):
        return [sorted(own["text"].lower() for own in group["spellings"]) for group in self.listed(round)]

    @property
    def totals(self):
        return {place["name"]: place["total"] for place in self.review["standings"]}


def test_groups_come_by_size_with_their_spellings_and_players(server):
    review = Host(server, FILMS).review
    aliens, blank = review["rounds"][0]["groups"]
    assert (aliens["players"], aliens["outcome"], blank["label"], blank["outcome"]) == (
        5,
        "shared",
        "idk",
        "blank",
    )
    assert [
        (own["text"].lower(), [review["players"][seat] for seat in own["players"]], own["difference"])
        for own in aliens["spellings"]
    ] == [("alien", ["Ann", "Cy"], ""), ("aliens", ["Bo", "Ed"], "plural"), ("alein", ["Di"], "typo")]


def test_a_round_of_blanks_has_no_groups(server):
    sheet = {
        "rounds": [
            {"answers": {"Ann": ["cat"], "Bo": ["?"]}},
            {"answers": {"Ann": ["?"], "Bo": [None, "x" * 300]}},
        ]
    }
    host = Host(server, json.dumps(sheet), follow_suggestions=True)
    assert (host.groups(1), host.review["rounds"][1]["groups"]) == ([["cat"]], [])
    for kind in ("txt", "md", "html"):
        assert "Round 2" in server.ask("/v1/results", host.body | {"format": kind})["text"]


def test_a_plural_is_taken_out_and_joined_again(server):
    host = Host(server, FILMS)
    assert host.edit("TakeAnswerOut", answer="aliens") == [["alein", "alien"], ["aliens"]]
    [ruling] = host.review["rulings"]
    assert (sorted(map(str.lower, ruling["split"])), ruling["category"]) == (["alien", "aliens"], "Films")
    assert host.edit("JoinGroups", answers=["Aliens", "Alien"]) == [["alein", "alien", "aliens"]]
    assert ["merge" in ruling for ruling in host.review["rulings"]] == [True]


@pytest.mark.parametrize(
    ("answer", "groups"),
    [
        ("sofa", [["couch"], ["sofa", "soffa"], ["stool"]]),
        ("soffa", [["couch", "sofa"], ["soffa"], ["stool"]]),
    ],
)
def test_a_followed_suggestion_is_marked_and_overruled(server, answer, groups):
    host = Host(server, SEATS, follow_suggestions=True)
    spellings = host.listed()[0]["spellings"]
    assert [(own["text"], own["part"]) for own in spellings] == [("couch", 0), ("sofa", 1), ("soffa", 1)]
    assert spellings[1]["difference"].startswith("suggested: ")
    assert host.edit("TakeAnswerOut", answer=answer) == groups


def test_agreeing_with_a_suggestion_makes_it_a_ruling(server):
    host = Host(server, SEATS, follow_suggestions=True)
    host.edit("JoinGroups", answers=["couch", "sofa"])
    assert [own["part"] for own in host.listed()[0]["spellings"]] == [0, 0, 0]


def test_a_void_covers_all_that_was_shown_as_one_group(server):
    host = Host(server, SEATS, follow_suggestions=True)
    host.edit("VoidGroup", answer="couch")
    assert (set(host.totals.values()), len(host.groups())) == ({1}, 2)
    host.edit("RestoreGroup", answer="soffa")
    assert host.totals == {"Ann": 0, "Bo": 0, "Cy": 0, "Di": 0, "Ed": 1}


def test_what_is_taken_out_of_a_void_group_counts(server):
    host = Host(server, FILMS)
    host.edit("VoidGroup", answer="Alien")
    host.edit("TakeAnswerOut", answer="Aliens")
    assert [name for name, blocks in host.totals.items() if not blocks] == ["Bo", "Ed"]


def test_a_void_answer_that_joins_a_group_does_not_void_it(server):
    host = Host(server, SEATS)
    host.edit("VoidGroup", answer="stool")
    host.edit("JoinGroups", answers=["stool", "couch"])
    assert set(host.totals.values()) == {0}


@pytest.mark.parametrize(
    ("first", "later", "holds"),
    [
        ("1. A film", "3) A film", True),
        ("sun, dog, fly", "Fly, sun, dog", True),
        ("1. A film", "1. A pet", False),
    ],
)
def test_a_ruling_finds_its_category_under_another_number_or_in_another_order(server, first, later, holds):
    sheet = json.dumps({"category": later, "answers": {"Ann": ["Alien"], "Bo": ["Aliens"]}})
    host = Host(server, sheet, rulings=[{"split": ["Alien", "Aliens"], "category": first}])
    assert len(host.groups()) == 1 + holds
    assert len(host.edit("JoinGroups", answers=["Alien", "Aliens"])) == 1


def test_a_blank_and_a_doubted_phrase_can_be_restored(server):
    host = Host(server, FILMS + "\nGus: IDK")
    host.edit("RestoreGroup", answer="idk")
    assert host.totals["Flo"] == host.totals["Gus"] == 0
    host = Host(server, "Ann: dog moon\nBo: carpet", game="visualeyes", follow_suggestions=True)
    assert [group["label"] for group in host.listed() if group["suggestion"]] == ["dog moon"]
    host.edit("RestoreGroup", answer="dog moon")
    assert host.totals["Ann"] == 1


def test_a_ruling_holds_for_its_category_until_it_is_widened(server):
    week = "Category: {}\nAnn: chips\nBo: fries"
    host = Host(server, week.format("In a chip shop"), week.format("In a casino"))
    host.edit("JoinGroups", answers=["chips", "fries"])
    assert (host.groups(1), host.groups(2)) == ([["chips", "fries"]], [["chips"], ["fries"]])
    wide = server.ask("/v1/rulings", {"add": [{"merge": ["chips", "fries"]}]})
    assert Host(server, week.format("In a casino"), rulings=wide).groups() == [["chips", "fries"]]


def test_only_the_rounds_that_an_edit_touches_are_scored_again(server):
    host = Host(server, SEATS, FILMS, FILMS.replace("Films", "2. Films"), rank_by="agreement")
    rounds = [{key: own[key] for key in ("category", "scores", "agreement")} for own in host.review["rounds"]]
    asked = host.body | {"edit": {"type": "TakeAnswerOut", "round": 2, "answer": "Aliens"}}
    whole = server.ask("/v1/review", asked)
    part = server.ask("/v1/review", asked | {"since": {"rulings": [], "rounds": rounds}})
    assert part["standings"] == whole["standings"] != host.review["standings"]
    assert part["rounds"] == [None, *whole["rounds"][1:]]
    for wrong in (rounds[1:], [rounds[0] | {"scores": [1]}, *rounds[1:]]):
        assert (
            server.refusal("/v1/review", asked | {"since": {"rulings": [], "rounds": wrong}})[1]
            == "bad_input"
        )


def test_a_questions_rulings_are_for_its_category(server):
    [question] = Host(server, "Category: Seats\nAnn: couch\nBo: sofa").review["rounds"][0]["questions"]
    assert question["rulings"]["no"] == {"split": ["couch", "sofa"], "category": "Seats"}


@settings(max_examples=15)
@given(games, st.booleans(), st.lists(st.sampled_from(FORMS[:-5]), min_size=6, max_size=16), st.data())
def test_each_edit_does_what_it_says(shared_server, game, follow, answers, data):
    sheet = json.dumps({"answers": {f"P{seat}": [text] for seat, text in enumerate(answers)}})
    host = Host(shared_server, sheet, game=game, follow_suggestions=follow)
    for _ in range(3):
        before = host.groups()
        group, other = (data.draw(st.sampled_from(before)) for _ in range(2))
        if len(group) > 1 and data.draw(st.booleans()):
            after = host.edit("TakeAnswerOut", answer=data.draw(st.sampled_from(group)))
            one, rest = (own for own in after if own not in before)
            assert (sorted(one + rest), len(after)) == (group, len(before) + 1)
        elif group != other:
            after = host.edit("JoinGroups", answers=[group[0], other[0]])
            assert any({*group, *other} <= set(own) for own in after)
            assert sum(own not in before for own in after) == 1


def test_loaded_rulings_win_over_those_that_they_contradict(server):
    saved = server.ask("/v1/rulings", {"add": [{"split": ["couch", "sofa"]}]})
    file = base64.b64encode(json.dumps(saved).encode("utf-16")).decode()
    held = [{"merge": ["sofas", "couch"]}, {"reject": "big box"}]
    assert server.ask("/v1/rulings", {"rulings": held, "file": file})["rulings"] == [
        held[1],
        *saved["rulings"],
    ]


def test_two_names_in_a_season_are_one_person(server):
    weeks = "Ann: cat, dog\nBo: cat, emu", "Ann: fig, pear\nBo S: fig, pear"
    assert Host(server, *weeks, answers_each=2).review["look_alikes"] == [["Bo", "Bo S"]]
    host = Host(server, *weeks, answers_each=2, same_players=[["Bo", "bo s"]])
    assert (host.totals, host.review["look_alikes"], host.review["warnings"]) == ({"Ann": 1, "Bo": 1}, [], [])


@pytest.mark.parametrize("kind", ["txt", "md", "html", "csv"])
def test_results_are_what_the_command_writes(server, tmp_path, kind):
    run("score", NIGHT, "--follow-suggestions", "--output", tmp_path / f"out.{kind}")
    asked = {"sheets": [{"sheet": NIGHT.read_text("utf-8")}], "follow_suggestions": True, "format": kind}
    assert server.ask("/v1/results", asked)["text"].encode() == (tmp_path / f"out.{kind}").read_bytes()


def uses(server, sheet, **options):
    marked = server.ask("/v1/lines", {"sheet": sheet} | options)
    return [[own["read_as"] for own in marked[kind]] for kind in ("lines", "columns")]


def test_each_line_and_column_is_marked_as_it_was_read(server):
    typed = "Date: 3 May\nRound 1: Pets\n\nAnn\n- cat\n- dog\n\nBo\n- cat\n- emu"
    assert uses(server, typed, skip_lines=[10]) == [
        ["skipped", "heading", "name", "answers", "answers", "name", "answers", "skipped"],
        [],
    ]
    form = "Timestamp,Name,A pet,A fruit\n1/2/26 9:00,Ann,cat,fig\n"
    form += "1/2/26 9:01,Bo,cat,fig\n1/2/26 9:02,Ann,emu,fig"
    assert uses(server, form, answers_each=1) == [
        ["heading", "skipped", "answers", "answers"],
        ["skipped", "names", "answers", "answers"],
    ]
    assert uses(server, form, answers_each=1, keep_lines=[2])[0] == [
        "heading",
        "answers",
        "answers",
        "skipped",
    ]
    assert uses(server, '{"Ann": ["cat"], "Bo": ["cat"], "Cy": []}', skip_lines=[1])[0] == [
        "skipped",
        "answers",
        "name",
    ]
    assert server.ask("/v1/lines", {"sheet": form})["lines"][2]["answers"] == ["cat", "fig"]


def test_only_a_line_that_can_be_counted_is_offered_for_it(server):
    chat = "[20:00] Ann: cat, dog, emu\n[20:01] Bo: cat, dog\n[20:02] Bo: lol\n[20:03] Bo: <Media omitted>"
    marked = server.ask("/v1/lines", {"sheet": chat, "skip_lines": [99]})
    assert [(own["read_as"], own["restorable"]) for own in marked["lines"][2:]] == [
        ("skipped", True),
        ("skipped", False),
    ]
    assert "line 99" in marked["warnings"][-1]


def test_a_sheet_that_cannot_be_used_still_shows_its_lines(server):
    sheet = "Ann\ncat\ndog\nBo\ncat\nemu"
    assert server.refusal("/v1/review", {"sheets": [{"name": "week 9", "sheet": sheet}]})[2].startswith(
        "week 9, "
    )
    assert uses(server, sheet)[0] == ["other"] * 6


@pytest.mark.parametrize(
    ("fields", "names"),
    [
        ({"edit": {"type": "VoidGroup", "round": 2, "answer": "Alien"}}, "no round 2"),
        ({"edit": {"type": "VoidGroup", "round": 1, "answer": "Jaws"}}, "Nobody wrote 'Jaws'"),
        ({"edit": {"type": "TakeAnswerOut", "round": 1, "answer": "idk"}}, "no other spelling"),
        ({"edit": {"type": "JoinGroups", "round": 1, "answers": ["Alien", "alien"]}}, "Name two"),
        ({"edit": {"type": "JoinGroups", "round": 1, "answers": []}}, "Name two"),
        ({"edit": {"type": "Burn", "round": 1}}, "Burn"),
        ({"sheets": []}, "empty"),
        ({"sheets": [{"name": "a"}]}, "`file`"),
        ({"sheets": [{"sheet": FILMS}, {"sheet": SEATS}]}, "its own name"),
        ({"sheets": [{"sheet": FILMS, "skip_line": [1]}]}, "skip_line"),
        ({"same_players": [["Ann", " "]]}, "pairs of names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_review_is_told_its_cause(server, fields, names):
    status, _, message = server.refusal(
        "/v1/review", {"game": "eye-to-eye", "sheets": [{"sheet": FILMS}]} | fields
    )
    assert status == 400
    assert names in message
