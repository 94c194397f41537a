import csv
import json
import re
from html.parser import HTMLParser

import pytest
from rich.cells import cell_len

from tests.cli.running import NIGHT, ROOT, SHEETS, run, run_json, written
from tests.sheets.shells import WIDE_HEADER, as_csv

AWKWARD = [
    ["[red]Ann[/red]", "\x1b[2Jcat", "=1+1", "<script>alert(1)</script>"],
    ["@Bo:smile:x", "<script>alert(1)</script>", "a;-2+3", "{{ 7 * 7 }}\u202e"],
    ["长" * 30, "w" * 150, "x" * 100_000, "[/]"],
]


@pytest.fixture
def awkward(tmp_path):
    rows = [["Game", "Eye to Eye"], ["Category", "<b>\x1b]0;title\x07"], WIDE_HEADER, *AWKWARD]
    return written(tmp_path, as_csv(rows))


@pytest.fixture
def crowd(tmp_path):
    rows = [
        [f"P{seat}", "cat", "dogs" if seat % 2 else "dog", "" if seat % 4 else "fox"] for seat in range(1200)
    ]
    rows += [["Ann", "couch", "cat", "dog"], ["Bo", "sofa", "cat", "dog"], ["Cy", "", "", ""]]
    return written(tmp_path, as_csv([["Eye to Eye"], WIDE_HEADER, *rows]))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(path.read_text("utf-8"))
        self.text = " ".join(self.words)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words += data.split()


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_terminal_shows_outcomes_questions_and_totals():
    report = run("score", NIGHT).stdout
    assert re.search(r"\n +curtians +shared +same as Dee's 'Curtains' \(typo\)\n", report)
    assert "If yes: Ann -1 block, Bo -1 block." in report
    assert re.findall(r"\n +(\d)  (\w+) +(\d)", report) == [
        ("1", "Cy", "0"), ("2", "Ann", "1"), ("2", "Bo", "1"), ("4", "Dee", "2")
    ]  # fmt: skip


def test_colour_adds_nothing_but_colour():
    coloured = run("score", NIGHT, FORCE_COLOR="1", TERM="xterm", NO_COLOR=None).stdout
    assert "\x1b[31m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == run("score", NIGHT).stdout


@pytest.mark.parametrize("columns", [60, 80])
def test_players_text_stays_text_in_the_terminal(awkward, columns):
    result = run("score", awkward, COLUMNS=str(columns))
    assert not re.search("[\x07\x1b\u202e]", result.output)
    assert all(text in result.stdout for text in ("[red]Ann[/red]", "@Bo:smile:x", "\\x1b[2Jcat", "[/]"))
    assert max(map(cell_len, result.stdout.splitlines())) <= columns


def test_csv_has_the_columns_of_the_stored_file(tmp_path):
    run("score", NIGHT, "--output", tmp_path / "out.CSV")
    rows, stored = csv_rows(tmp_path / "out.CSV"), csv_rows(ROOT / "tests" / "stored" / "scores-v1.csv")
    assert list(rows[0]) == list(stored[0])
    wording = {"reason": "", "label": ""}  # These may change between releases.
    assert [row | wording for row in rows] == [row | wording for row in stored]


def test_a_csv_report_can_be_scored_again(tmp_path):
    first = run_json("score", SHEETS / "two-rounds.txt", "--output", tmp_path / "out.csv")
    again = run_json("score", tmp_path / "out.csv", "--game", "eye-to-eye")
    assert again["rounds"] == first["rounds"]


def test_csv_holds_no_formula(awkward, tmp_path):
    run("score", awkward, "--output", tmp_path / "out.csv")
    cells = [cell for row in csv_rows(tmp_path / "out.csv") for cell in row.values()]
    assert {"'=1+1", "'@Bo:smile:x", "a;'-2+3"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_html_shows_standings_groups_and_pyramids(tmp_path):
    run("score", NIGHT, "--output", tmp_path / "out.html")
    page = Page(tmp_path / "out.html")
    assert "Cy leads with 0 blocks." in page.text
    assert "Cy curtians same as Dee's 'Curtains' (typo)" in page.text
    assert page.tags.count(("span", {"class": "bar", "style": "width: 50.0%"})) == 2
    blocks = [attributes.get("class") for tag, attributes in page.tags if tag == "rect"]
    assert (len(blocks), blocks.count("held")) == (4 * 15, 4)


def test_html_is_self_contained_and_players_text_stays_text(awkward, tmp_path):
    run("score", awkward, "--output", tmp_path / "out.html")
    page = Page(tmp_path / "out.html")
    assert not [tag for tag, found in page.tags if tag in ("script", "b") or {"src", "href"} & found.keys()]
    assert all(text in page.text for text in ("<script>alert(1)</script>", "{{ 7 * 7 }}\\u202e"))


def test_a_crowd_gets_a_summary(crowd):
    report = run("score", crowd).stdout
    assert len(report.splitlines()) < 40
    assert re.search(r"\ncat +1,202 ", report)
    assert "If yes: Ann -1 block, Bo -1 block, and +2 agreement in all." in " ".join(report.split())
    assert "300 players have 0 blocks." in report


@pytest.mark.parametrize("players", [50, 1500])
def test_agreement_breaks_a_crowds_ties(tmp_path, players):
    rows = "".join(f"P{n}: cat, dog, {'ant' if n % 3 == 2 else 'yak'}\n" for n in range(players))
    sheet = written(tmp_path, "Eye to Eye\n" + rows)
    document = run_json("score", sheet)
    counts = {answer["label"]: answer["players"] for answer in document["rounds"][0]["popular"]}
    best = counts["cat"] + counts["dog"] + counts["yak"] - 3
    report = run("score", sheet).stdout
    assert re.search(rf"\n +1  P0 +0 +{best:,}\n", report)
    assert f"{counts['yak']:,} players lead on agreement ({best:,})." in report
    assert len(document["leaders"]) == counts["yak"]


def test_a_followed_suggestion_is_marked_in_every_report(tmp_path):
    flags = ("score", NIGHT, "--follow-suggestions", "--output")
    assert re.search(r"couch +shared .*\(suggested", run(*flags, tmp_path / "out.html").stdout)
    assert ("span", {"class": "tag"}) in Page(tmp_path / "out.html").tags
    couch = run_json(*flags, tmp_path / "out.csv")["rounds"][0]["answers"]["Ann"][0]
    assert (couch["outcome"], couch["suggested"]) == ("shared", True)
    assert "suggested" in csv_rows(tmp_path / "out.csv")[0]["reason"]


def test_a_crowds_reports_say_what_was_suggested(crowd, tmp_path):
    flags = ("score", crowd, "--follow-suggestions", "--output")
    assert "with no vote: 2 answers." in run(*flags, tmp_path / "out.html").stdout
    assert "with no vote: 2 answers." in Page(tmp_path / "out.html").text
    run(*flags, tmp_path / "out.csv")
    marked = [row["answer"] for row in csv_rows(tmp_path / "out.csv") if row["reason"] == "suggested"]
    assert marked == ["couch", "sofa"]


def test_the_host_is_told_how_the_sheet_was_read():
    flags = ("score", SHEETS / "shells-form.csv", "--game", "eye-to-eye")
    reading = run_json(*flags)["reading"]
    assert (reading["layout"], reading["players"], reading["rounds"]) == ("player-rows", 4, 1)
    assert reading["skipped"] == [
        {"place": "column 1", "text": "Timestamp", "reason": "a column with no answers"}
    ]
    report = " ".join(run(*flags).stdout.split())
    assert reading["summary"] in report
    assert "column 1: 'Timestamp'" in report


@pytest.mark.parametrize("kind", ["txt", "md", "html", "csv"])
def test_results_hold_nothing_that_is_only_the_hosts(tmp_path, kind):
    sheet = written(tmp_path, "Date: secret\n" + NIGHT.read_text("utf-8"))
    assert "secret" in run("score", sheet, "--output", tmp_path / f"out.{kind}").stderr
    assert not re.search("secret|Read as|the same answer", (tmp_path / f"out.{kind}").read_text("utf-8"))


def posted(tmp_path, sheet, kind, *flags):
    run("score", sheet, *flags, "--output", tmp_path / f"out.{kind}")
    return (tmp_path / f"out.{kind}").read_text("utf-8")


def test_a_post_has_the_standings_and_then_each_rounds_groups(tmp_path):
    sheet = written(tmp_path, "Eye to Eye\nCategory: Seats\nAnn: couch\nBo: couch\nCy: sofa\nDi: stool")
    flags = ("--answers-each", 1, "--follow-suggestions")
    assert posted(tmp_path, sheet, "txt", *flags).splitlines()[3:] == [
        "Standings (fewest blocks wins)",
        *("1st Ann: 0 blocks", "1st Bo: 0 blocks", "1st Cy: 0 blocks", "4th Di: 1 block", ""),
        "Round 1: Seats",
        "• couch: Ann, Bo, Cy (with sofa, as suggested)",
        "• stool: Di",
    ]
    markdown = posted(tmp_path, sheet, "md", *flags)
    assert markdown.index("| 4 | Di | 1 |") < markdown.index(
        "| couch | 3 | Ann, Bo, Cy | with sofa, as suggested |"
    )


TRAPS = ["@everyone", "<@123>", "<!here>", "#general", "[x](http://a.com)", "www.b.org", ":smile:", "/kick"]
TRAPS += ["**bold**", "_it_", "`code`", "~~no~~", "||spoiler||", "a|b", "<img src=x>", "a\nb", "&amp;", "\\"]


@pytest.mark.parametrize("kind", ["txt", "md"])
def test_players_text_stays_text_in_a_post(tmp_path, kind):
    rounds = [{"category": trap, "answers": {f"{trap} {n}": [f"{trap} q"] for n in "ab"}} for trap in TRAPS]
    sheet = written(tmp_path, json.dumps({"game": "visualeyes", "rounds": rounds}))
    post = posted(tmp_path, sheet, kind)
    assert not re.search(r"@\w|<[@!i]|#g|\]\(|://|\w\.(com|org)|:smile|/kick|\nb", post)
    assert "everyone" in post
    if kind == "md":
        unescaped = re.sub(r"\\.", "", post)
        assert not re.search(r"[*_`~\[]|&amp;(?!amp;)", unescaped)
        assert {line.count("|") for line in unescaped.splitlines()} == {0, 4, 5}
    else:
        assert not re.search(r"[*_`~|\\]", post)


def test_a_right_to_left_name_leaves_its_score_in_place(tmp_path):
    sheet = written(tmp_path, "VisualEyes\nשרה כהן: cat, dog\nBo: cat, emu")
    assert "1st \u2068שרה כהן\u2069: 1 point" in posted(tmp_path, sheet, "txt")


def test_a_crowds_post_is_short_and_its_markdown_has_everyone(crowd, tmp_path):
    post = posted(tmp_path, crowd, "txt")
    assert (len(post) < 2000, "and 1,183 more players" in post, "• cat: 1,202" in post) == (True, True, True)
    assert len(re.findall(r"\| P\d+ \|", posted(tmp_path, crowd, "md"))) == 1200


def test_csv_ranked_by_agreement_shows_who_won(tmp_path):
    run("score", NIGHT, "--rank-by", "agreement", "--output", tmp_path / "out.csv")
    places = run_json("score", NIGHT, "--rank-by", "agreement")["standings"]
    assert {(row["player"], row["agreement"], row["rank"]) for row in csv_rows(tmp_path / "out.csv")} == {
        (place["name"], str(place["agreement"]), str(place["rank"])) for place in places
    }
    assert (
        run_json("score", tmp_path / "out.csv", "--game", "eye-to-eye")["totals"]
        == run_json("score", NIGHT)["totals"]
    )


def test_a_csv_report_gives_back_awkward_names_and_answers(tmp_path):
    answers = {
        "@Ann": ["=1+1", "'=1+1", "a;-2"],
        "Round 2": ["#N/A", "Paris, France; Rome", "-40"],
        "player": ["answer", "'tis", '="007"'],
        "Total": ["+1"],
    }
    sheet = written(tmp_path, json.dumps({"category": "=Odd", "answers": answers}))
    first = run_json("score", sheet, "--game", "visualeyes", "--output", tmp_path / "out.csv")
    assert run_json("score", tmp_path / "out.csv", "--game", "visualeyes")["rounds"] == first["rounds"]


def test_a_crowds_files_give_every_total(crowd, tmp_path):
    expected = {f"P{seat}": int(seat % 4 > 0) for seat in range(1200)} | {"Ann": 1, "Bo": 1, "Cy": 3}
    assert run_json("score", crowd, "--output", tmp_path / "out.csv")["totals"] == expected
    assert {row["player"]: int(row["total"]) for row in csv_rows(tmp_path / "out.csv")} == expected
    run("score", crowd, "--output", tmp_path / "out.html")
    assert set(expected) <= set(re.findall(r"\w+", Page(tmp_path / "out.html").text))


def test_a_large_table_lists_its_players_by_total(tmp_path):
    sheet = written(
        tmp_path, "Eye to Eye\n" + "".join(f"P{n}: cat, dog, {'fox' * (n > 1)}\n" for n in range(60))
    )
    assert "\n1 block\n  P0, P1\n" in run("score", sheet).stdout


def test_an_unknown_kind_of_report(tmp_path):
    assert ".csv or .html" in run("score", NIGHT, "--output", tmp_path / "out.pdf", status=2).stderr
