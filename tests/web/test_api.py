"""The judge's routes give the commands' JSON, and /openapi.json describes it."""

import base64
import io
import json
from pathlib import Path

import jsonschema
import openpyxl
import pytest
from click.testing import CliRunner

from visualeyes_judge.cli import main

SHEETS = Path(__file__).parents[2] / "corpora/sheets"
ANSWERS = {"Ann": ["couch", "turtle", "egg"], "Bo": ["sofa", "tutrle", "Eggs"]}
TYPED = "Ann: couch, turtle, egg\nBo: sofa, tutrle, Eggs\n"
MERGE = [{"merge": ["couch", "sofa"]}]


def command(*arguments):
    done = CliRunner().invoke(main, [*map(str, arguments), "--json"])
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


@pytest.fixture
def rulings_file(tmp_path):
    path = tmp_path / "rulings.json"
    path.write_text(json.dumps({"format": "visualeyes-judge rulings", "version": 1, "rulings": MERGE}))
    return path


def test_compare_usage_and_pictures_answer_as_the_commands_do(server, rulings_file, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("dog moon")
    for path, request, arguments in [
        ("compare", {"a": "girafe", "b": "Giraffes"}, ["girafe", "Giraffes"]),
        ("compare", {"a": "girafe", "b": "giraffe", "strict": True}, ["girafe", "giraffe", "--strict"]),
        (
            "compare",
            {"a": "couch", "b": "sofa", "rulings": MERGE},
            ["couch", "sofa", "--rulings", rulings_file],
        ),
        (
            "compare",
            {"a": "TV", "b": "television", "game": "eye-to-eye"},
            ["TV", "television", "--game=eye-to-eye"],
        ),
        ("usage", {"phrases": ["hot dog", "dog moon"]}, ["hot dog", "dog moon"]),
        ("usage", {"phrases": ["dog moon"], "words": ["dog moon"]}, ["dog moon", "--words", words]),
        ("pictures", {"phrase": "tree house", "pictures": ["🌳", "house"]}, ["tree house", "🌳", "house"]),
    ]:
        assert server.ask(f"/v1/{path}", request) == command(path, *arguments)


@pytest.mark.parametrize("name", json.loads((SHEETS / "expected.json").read_text("utf-8")))
def test_an_uploaded_sheet_is_scored_as_the_command_scores_it(server, name):
    game = json.loads((SHEETS / "expected.json").read_text("utf-8"))[name]["game"]
    content = (SHEETS / name).read_bytes()
    expected = command("score", SHEETS / name, "--game", game)
    assert server.ask(f"/v1/score?game={game}", content) == expected
    assert server.ask("/v1/score", {"game": game, "file": base64.b64encode(content).decode()}) == expected


def test_a_json_sheet_carries_its_rulings_and_options(server, rulings_file, tmp_path):
    sheet = {"game": "Eye to Eye", "rounds": [{"category": "Things", "answers": ANSWERS}]}
    path = tmp_path / "sheet.json"
    path.write_text(json.dumps(sheet))
    assert server.ask("/v1/score", sheet) == command("score", path)
    scored = server.ask(
        "/v1/score", sheet | {"rulings": json.loads(rulings_file.read_text()), "strict": True}
    )
    assert scored == command("score", path, "--rulings", rulings_file, "--strict")
    assert scored["totals"] == {"Ann": 1, "Bo": 1}


def test_every_way_to_send_a_sheet_gives_the_same_totals(server):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Player", "Answer 1", "Answer 2", "Answer 3"], *([n, *a] for n, a in ANSWERS.items())]:
        workbook.active.append(row)
    workbook.save(file)
    options = {"game": "eye-to-eye", "rulings": MERGE, "layout": None}
    for sheet in [
        ANSWERS,
        {"answers": ANSWERS},
        {"sheet": ANSWERS},
        {"sheet": TYPED, "file": None},
        {"file": base64.b64encode(file.getvalue()).decode()},
    ]:
        assert server.ask("/v1/score", sheet | options)["totals"] == {"Ann": 0, "Bo": 0}


def test_a_player_may_have_the_name_of_an_option(server):
    scored = server.ask(
        "/v1/score?game=visualeyes", {"words": ["hot dog"], "strict": ["hot dog", "doghouse"]}
    )
    assert scored["totals"] == {"words": 0, "strict": 1}


def test_a_question_comes_with_the_rulings_that_settle_it(server):
    request = {"game": "eye-to-eye", "answers": ANSWERS}
    [question] = server.ask("/v1/score", request)["rounds"][0]["questions"]
    for answer, blocks in (("yes", 0), ("no", 1)):
        scored = server.ask("/v1/score", request | {"rulings": [question["rulings"][answer]]})
        assert (scored["totals"]["Ann"], scored["rounds"][0]["questions"]) == (blocks, [])


@pytest.mark.parametrize(
    ("path", "body", "code", "names"),
    [
        ("compare", b"{", "malformed", "cannot be read"),
        ("compare", b"\xff\xfe", "malformed", "cannot be read"),
        ("compare", b'{"a": "x", "b": "y", "rulings": ' + b'[{"a":' * 9000, "malformed", "cannot be read"),
        ("compare", {"a": "cat"}, "malformed", "`b`"),
        ("compare", {"a": "cat", "b": 3}, "malformed", "$.b"),
        ("compare", {"a": "cat", "b": "dog", "strikt": True}, "malformed", "strikt"),
        ("compare", {"a": "cat", "b": "x" * 201}, "bad_input", "200"),
        ("compare", {"a": "a", "b": "b", "rulings": [{"merge": ["a"]}]}, "bad_input", "ruling 1"),
        (
            "compare",
            {"a": "a", "b": "b", "rulings": [*MERGE, {"split": ["sofa", "couch"]}]},
            "bad_input",
            "contradict",
        ),
        ("usage", {"phrases": "hot dog"}, "malformed", "$.phrases"),
        ("pictures", {"phrase": "tree house", "pictures": ["tree"]}, "bad_input", "two"),
        ("score", {"answers": ANSWERS}, "no_game", "eye-to-eye"),
        ("score", {"answers": ANSWERS, "gmae": "visualeyes"}, "no_game", "'gmae'"),
        ("score", {"sheet": TYPED, "game": "chess"}, "malformed", "chess"),
        ("score", {"sheet": TYPED, "game": "visualeyes", "strikt": True}, "malformed", "strikt"),
        ("score", {"file": "%%", "game": "visualeyes"}, "malformed", "base64"),
        ("score?gaem=visualeyes", ANSWERS, "malformed", "gaem"),
        ("score?game=visualeyes", b"", "bad_sheet", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_told_its_cause(server, path, body, code, names):
    status, given, message = server.refusal(f"/v1/{path}", body)
    assert (status, given) == (400, code)
    assert names in message


def test_other_mistakes_are_json_too(server):
    assert server.refusal("/v1/nothing", {})[:2] == (404, "not_found")
    assert server.refusal("/v1/score")[:2] == (405, "method_not_allowed")


def test_a_page_from_elsewhere_may_call_the_judge(server):
    origin = {"Origin": "http://localhost:5173"}
    asking = origin | {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    for response in (
        server.fetch("/v1/compare", method="OPTIONS", headers=asking),
        server.fetch("/v1/compare", {"a": "cat", "b": "cats"}, headers=origin),
        server.fetch("/v1/compare", {}, headers=origin),
    ):
        assert response.headers["Access-Control-Allow-Origin"] == "*"


def check_against(description, schema, value):
    """Stricter than the description, which lets later releases add fields: each must be described now."""
    schemas = {
        name: {"additionalProperties": False} | part if "properties" in part else part
        for name, part in description["components"]["schemas"].items()
    }
    jsonschema.Draft202012Validator(schema | {"components": {"schemas": schemas}}).validate(value)


def test_openapi_describes_what_each_route_takes_and_gives(server):
    description = server.ask("/openapi.json")
    room = server.ask("/rooms", {"game": "visualeyes"})  # Its Ann takes a seat, and then asks for it.
    assert {f"/v1/{name}" for name in ("score", "compare", "usage", "pictures")} <= description[
        "paths"
    ].keys()
    for path, methods in description["paths"].items():
        [operation] = methods.values()
        example = None
        if "requestBody" in operation:
            request = operation["requestBody"]["content"]["application/json"]
            check_against(description, request["schema"], example := request["example"])
            example = {field: room.get(field, value) for field, value in example.items()}  # the host's token
        response = server.fetch(path.format(code=room["code"]), example)
        schema = operation["responses"][str(response.status)]["content"]["application/json"]["schema"]
        check_against(description, schema, json.loads(response.body))


def test_openapi_describes_what_a_socket_is_sent(server):
    ann, bo = server.room("visualeyes", ["Ann", "Bo"])
    ann.act("Roll")
    ann.host("EndPhase", phase_number=ann.view["phase_number"])
    bo.send("AddBot")
    description = server.ask("/openapi.json")
    assert {message["type"] for message in bo.received} == {"State", "Refused"}
    for message in [*bo.received, bo.send("Ping")]:
        check_against(description, {"$ref": "#/components/schemas/ServerMessage"}, message)


def test_a_request_says_how_many_answers_to_read_and_which_lines_to_skip(server):
    chat = "[20:00] Ann: Elf\n[20:01] Bo: Elf\n[20:02] Cy: Monsters, Inc.\n[20:03] Di: Elf\n"
    scored = server.ask(
        "/v1/score", {"game": "eye-to-eye", "sheet": chat, "answers_each": 1, "skip_lines": [4]}
    )
    assert scored["totals"] == {"Ann": 0, "Bo": 0, "Cy": 1}
    assert scored["reading"]["skipped"] == [{"place": "line 4", "text": "Elf", "reason": "as you asked"}]
    described = server.ask("/openapi.json")["components"]["schemas"]["ScoreRequest"]["properties"]
    assert described["skip_lines"]["items"] == {"type": "integer"}


def test_a_big_crowd_gets_standings_and_each_players_groups(server):
    answers = {f"P{n}": ["cat" if n < 700 else "Dogs" if n % 2 else "dog"] for n in range(1200)} | {
        "Zed": ["emu"]
    }
    asked = {"game": "eye-to-eye", "answers": answers, "answers_each": 1}
    for scored in (server.ask("/v1/score", asked), server.ask("/v1/score?rank_by=agreement", asked)):
        assert scored["leaders"] == [f"P{n}" for n in range(700)]
        assert scored["standings"][700] == {"rank": 701, "name": "P700", "total": 0, "agreement": 499}
        [round_] = scored["rounds"]
        assert [round_["labels"][round_["groups"][name][0]] for name in ("P0", "Zed")] == ["cat", "emu"]
        assert round_["groups"]["P700"] == round_["groups"]["P701"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(server, encoding):
    for path, request in [
        ("score", {"game": "eye-to-eye", "answers": ANSWERS, "strict": True}),
        ("score", {"game": "eye-to-eye", "answers": ANSWERS, "follow_suggestions": True}),
        ("score", {"game": "eye-to-eye", "sheet": TYPED, "strict": True}),
        ("compare", {"a": "girafe", "b": "giraffe", "strict": True}),
    ]:
        assert server.ask(f"/v1/{path}", json.dumps(request).encode(encoding)) == server.ask(
            f"/v1/{path}", request
        )


SHEET = {"game": "eye-to-eye", "answers": ANSWERS}


@pytest.mark.parametrize(
    ("path", "body", "names"),
    [
        ("score", SHEET | {"folow_suggestions": True}, "'folow_suggestions'"),
        ("score", SHEET | {"rankby": "agreement"}, "'rankby'"),
        ("score", SHEET | {"ruling": MERGE}, "'ruling'"),
        (
            "score",
            {"game": "eye-to-eye", "rounds": [{"catagory": "Pets", "answers": ANSWERS}]},
            "mean 'category'",
        ),
        (
            "score",
            {"game": "eye-to-eye", "rounds": [{"category": "Pets", "anwsers": ANSWERS}]},
            "mean 'answers'",
        ),
        ("score", {"game": "visualeyes", "pictuers": ["tree", "house"], **ANSWERS}, "mean 'pictures'"),
        ("score", b"// with a comment\n" + json.dumps(SHEET | {"strict": True}).encode(), "'strict'"),
        ("score?strict=true", SHEET | {"strict": False}, "'strict' in the query was ignored"),
        ("score?strict=true&strict=false", SHEET, "more than once"),
        ("score", SHEET | {"layout": "chat"}, "layout was ignored"),
        ("score", SHEET | {"player_column": 2}, "column was ignored"),
        ("score", {"game": "eye-to-eye", "sheet": TYPED, "encoding": "cp1251"}, "encoding was ignored"),
        ("compare?strict=true", {"a": "girafe", "b": "giraffe"}, "'strict' in the query was ignored"),
        (
            "score?category=Pets",
            SHEET | {"answers": None, "rounds": [{"category": "A", "answers": ANSWERS}]},
            "'Pets'",
        ),
        ("score", SHEET | {"strict": True, "follow_suggestions": True}, "no suggestion was followed"),
        ("score?game=eye-to-eye", {"shet": "Ann: cat, dog"}, "mean 'sheet'"),
        (
            "pictures",
            {"phrase": "sun hat", "pictures": [{"name": "sun", "synonyms": []}, "hat"]},
            "'synonyms'",
        ),
        ("results", {"sheets": [{"sheet": json.dumps(SHEET | {"catagory": "Pets"})}]}, "mean 'category'"),
        ("usage?strikt=1", {"phrases": ["hot dog"]}, "'strikt' in the query was ignored"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whatever_is_ignored_is_named(server, path, body, names):
    assert names in server.ask(f"/v1/{path}", body)["warnings"][0]


def test_a_query_repeats_an_option_that_takes_several(server):
    sheet = TYPED + "Cy: a, b, c\nDi: a, b, c"
    scored = server.ask("/v1/score?game=eye-to-eye&skip_lines=3&skip_lines=4", sheet.encode())
    assert (list(scored["totals"]), scored["warnings"]) == (["Ann", "Bo"], [])
