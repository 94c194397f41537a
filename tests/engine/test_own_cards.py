"""A table's own cards: read from a paste, mixed with packs, and held back in a rematch."""

import pytest

from visualeyes_judge import FileError, InputError
from visualeyes_judge import engine as e


def categories(cards):
    return [side.category for card in cards for side in dict.fromkeys(card)]


def deck(letters):
    return [[f"{letter} front", f"{letter} back"] for letter in letters]


def deal(table):
    """The letter of the first card of this waiting room's game."""
    table.host(e.StartGame(), now=0)
    table.act(table.view().starter, e.Draw(), now=0)
    return table.view(table.view().starter).sides[0][0]


def waiting(**options):
    return e.Table("eye-to-eye", ["Ann", "Bo"], now=0, wait=True, **options)


@pytest.mark.parametrize(
    "saved",
    [
        b"Pets\nCaf\xc3\xa9 food\n",
        "Pets\r\n\r\nCafé food".encode("utf-8-sig"),
        "Pets\r\nCafé food\r\n".encode("utf-16"),
        "# Ours\n- Pets\n-\n---\n* [x] Café   food\n".encode(),
        "•\tPets\r•\u00a0Café food".encode(),
        "1. Pets\n2) Café food\n3. pets?\n4.".encode(),
        '"Pets",,\n2\t**Café food**\t\n'.encode(),
    ],
)
def test_one_category_a_line_is_read_as_people_save_it(saved, tmp_path):
    (tmp_path / "ours.txt").write_bytes(saved)
    assert e.load_cards(tmp_path / "ours.txt") == ((e.Side("Pets"), e.Side("Café food")),)


def test_what_only_looks_like_a_marker_is_kept():
    lines = [
        "80s bands",
        "3.5 inch things",
        "#1 hits",
        "[Kids] Pets",
        "3-letter words",
        "*NSYNC* songs",
        "🍕",
    ]
    assert categories(e.parse_cards("\n".join(lines))) == lines


def test_an_odd_category_has_a_card_to_itself_and_survives_saving():
    table = waiting(cards=e.parse_cards("Pets\nFruit\nBirds"))
    assert table.cards[1] == (e.Side("Birds"), e.Side("Birds"))
    assert e.Table.from_json(table.to_json()).rematch(now=0).cards == table.cards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n - \n# none", "no category"),
        ("Pets\n\n" + "long " * 60, "line 3: .*own line"),
        ("Pets\nPK\x03\x04", "line 2: .*not plain text"),
        ("\n".join(f"Idea {number}" for number in range(1001)), "line 1001: .*1,000"),
        ('{"format": "visualeyes-judge cards",\n oops', "line 2: .*not valid JSON"),
    ],
    ids=range(5),
)
def test_a_faulty_list_is_refused_with_its_line(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        e.parse_cards(text)
    (tmp_path / "ours.txt").write_text(text)
    with pytest.raises(FileError, match=f"ours.txt.*{message}"):
        e.load_cards(tmp_path / "ours.txt")


def test_the_packs_have_full_cards_with_varied_openings():
    for name in e.PACKS.keys() - {"standard"}:
        sides = [side for card in e.load_packs(name) for side in card]
        assert len(sides) >= 24 and all(len(set(side.answers)) >= 14 for side in sides)
        assert not any(side.category.startswith("Things") for side in sides)
    assert len(e.load_packs(*e.PACKS)) == sum(len(e.load_packs(name)) for name in e.PACKS)
    with pytest.raises(InputError, match="children"):
        e.load_packs("opera")


def test_mixed_cards_are_dealt_by_turns_with_no_category_twice():
    own = [["pizza TOPPINGS", "Ours 1"], ["Ours 2", "Ours 3"]]
    table = e.Table("eye-to-eye", ["Ann", "Bo"], now=0, cards=own, mix_with=e.load_cards())
    assert len(categories(table.cards)) == 403
    while len(picked := [event for event in table.events() if isinstance(event, e.CategoryPicked)]) < 3:
        table.tick(table.deadline)
    assert [event.category in own[0] + own[1] for event in picked[:3]] == [True, False, True]


@pytest.mark.parametrize("cards", [{"cards": deck("abcde")}, {"cards": deck("ab"), "mix_with": deck("cde")}])
def test_a_rematch_deals_no_card_again_until_the_deck_runs_out(cards):
    table, dealt = waiting(**cards), []
    for game in range(15):
        dealt.append(deal(table))
        saved = table.to_json() if game % 2 else "\n".join(table.journal())
        table = e.Table.from_json(saved).rematch(now=0)
    assert [sorted(dealt[start : start + 5]) for start in (0, 5, 10)] == [list("abcde")] * 3
    assert dealt[4] != dealt[5] and dealt[9] != dealt[10]


def test_dealt_cards_stay_out_through_another_game_and_another_deck():
    table, dealt = waiting(cards=deck("abcdef")), []
    for _ in range(6):
        dealt.append(deal(table))
        table = table.rematch(now=0, game="visualeyes").rematch(now=0, game="eye-to-eye", cards=deck("z"))
        assert deal(table) == "z"
        table = table.rematch(now=0, cards=deck("fedcba"))
    assert sorted(dealt) == list("abcdef")
