"""Chats with people talking in them, from any app and any phone."""

# ruff: noqa: E501

import datetime

import pytest
from babel import dates, localedata

from tests.sheets.shells import answers_of, categories_of, rounds
from visualeyes_judge.sheets import parse_sheet

PETS = rounds("Ann cat|dog|fish; Bo cat|dog|emu; Cy fish|emu|newt")
FRUIT = rounds("Ann fig|pear|plum; Bo fig|kiwi|lime; Cy pear|lime|date")
ONE_EACH = rounds("Ann fig; Bo figs; Cy pear", "Ann red; Bo blue; Cy blue")
PHRASES = rounds(
    "Ann hot dog|starfish|tree house|sun hat; Bo hot dog|dog house; Cy starfish|sundial|dog star|hat box|tree top"
)
ANN, BO, CY = "Ann: cat, dog, fish", "Bo: cat, dog, emu", "Cy: fish, emu, newt"
FIRST = ["Dee: Round 1: Pets", ANN, BO, CY]
FRUIT_LISTS = ["Ann: fig, pear, plum", "Bo: fig, kiwi, lime", "Cy: pear, lime, date"]
PHRASE_LISTS = [f"{name}: {', '.join(own)}" for name, own in PHRASES[0].items()]


def whatsapp(*messages):
    return "".join(f"14/03/2026, 20:{minute:02} - {text}\n" for minute, text in enumerate(messages))


def stamps():
    """Each way in which some locale writes a short date and time, as Android and then an iPhone export it."""
    found, moment = {}, datetime.datetime(2026, 5, 12, 19, 0, 11)
    for locale in localedata.locale_identifiers():
        day = dates.format_date(moment, "short", locale)
        short, long = (dates.format_time(moment, length, locale=locale) for length in ("short", "medium"))
        whole = dates.format_datetime(moment, "short", locale=locale)
        for stamp in (f"{day}, {short} - ", f"{whole} - ", f"[{day}, {long}] ", f"[{day} {long}] "):
            found[stamp] = locale
    return found


def test_every_locales_time_stamp():
    for stamp, locale in stamps().items():
        sheet = parse_sheet("".join(f"{stamp}{text}\n" for text in ["Dee added Eve", *FIRST]).encode())
        assert (answers_of(sheet), sheet.warnings) == (PETS, ()), (locale, stamp)


@pytest.mark.parametrize(
    "talk",
    ["Ann: ok, ready", "Eve: sorry, running late", "Eve: haha, good one, well played", "Dee: Thanks, everyone",
     "Dee: Round 1 closes in a minute", "Dee: 30 seconds left!", "Bo: how many do we need?", "Cy: 😂😂", "Ann: that was hard",
     "Dee: Scores: Ann 0, Bo 1, Cy 1", "Bo: nice one, Ann", "Ann: ready for round 2?", "Bo: <Medien ausgeschlossen>",
     'Dee changed the group name to "Quiz: pets"', "Cy: IMG-20260314-WA0001.jpg (file attached)"],
)  # fmt: skip
@pytest.mark.parametrize("place", range(5))
def test_plain_talk_is_skipped_with_no_warning(talk, place):
    sheet = parse_sheet(whatsapp(*FIRST[:place], talk, *FIRST[place:]))
    assert (answers_of(sheet), categories_of(sheet), sheet.warnings) == (PETS, ["Pets"], ())
    assert [skipped.place for skipped in sheet.reading.skipped] == [f"line {place + 1}"]


# Each has its messages, the rounds, and the lines that warnings name.
CHATS = {
    "a remark under a list": ([ANN, BO + "\nlol", CY + "\nthat was hard"], PETS, []),
    "a remark over a list": ([ANN, "Bo: here are mine:\n1. cat\n2. dog\n3. emu", "Cy: ok\nfish\nemu\nnewt"], PETS, []),
    "the round before each list": ([f"{own[:own.index(' ')]} Round 1: {own.partition(' ')[2]}" for own in FIRST[1:]], PETS, []),
    "the round before one list": ([FIRST[0], "Ann: Round 1: cat, dog, fish", "Bo: R1 cat, dog, emu", CY], PETS, []),
    "a late list": ([*FIRST[:3], "Dee: Round 2: Fruit", *FRUIT_LISTS[:2], "Cy: round 1 - fish, emu, newt", FRUIT_LISTS[2]], PETS + FRUIT, []),
    "a round that is only promised": ([*FIRST[:3], "Dee: Round 2 starts soon", CY, "Dee: OK everyone, round two: fruit", *FRUIT_LISTS], PETS + FRUIT, []),
    "a category like a list": (["Dee: 🎲 *Round 1: small, furry, friendly*", ANN, BO, CY], PETS, []),
    "a host who plays": (["Ann: Round 1: Pets\nSend me three each", BO, ANN, CY], PETS, []),
    "one answer a message among lists": ([ANN, "Cy: fish", BO, "Cy: emu", "Cy: hmm", "Cy: newt"], PETS, [6]),
    "one answer a message from all": (
        ["Dee: Round 1: Pets", "Ann: cat", "Bo: cat", "Cy: fish", "Ann: lol", "Bo: lol", "Ann: dog", "Bo: dog", "Dee: hurry along",
         "Cy: emu", "Ann: fish", "Bo: emu", "Cy: newt", "Cy: done"], PETS, []),
    "a list sent again": (["Ann: ant, bee, cow", BO, CY, ANN], PETS, [1]),
    "a list that is corrected": (["Ann: cat, dog, cow", BO, CY, "Ann: oops, I meant: cat, dog, fish"], PETS, [1, 4]),
    "one answer that is corrected": ([ANN, BO, CY, "Ann: swap dog for rat"], PETS, [4]),
    "talk around a list": (["Ann: sorry, late! cat, dog, fish", "Bo: cat, dog, emu lol", "Cy: ok fish, emu, newt. That was hard"], PETS, [1, 2, 3]),
    "talk in another language": ([ANN, "Eve: bin gleich da", BO, "Ann: sehr schwer, oder", CY], PETS, [2, 4]),
    "a list that matches nobody": ([ANN, BO, CY, "Eve: ant, bee, cow"], [PETS[0] | {"Eve": ["ant", "bee", "cow"]}], [4]),
    "rounds with no heading": (["Dee: Name three pets", ANN, BO, CY, "Dee: Next one: fruit", *FRUIT_LISTS], PETS + FRUIT, [5]),
    "rounds with no host": ([ANN, BO, CY, *FRUIT_LISTS], PETS + FRUIT, [4]),
    "greetings before the game": (["Ann: evening", "Bo: howdy", "Cy: howdy", "Dee: Round 1: Pets", ANN, BO, CY], PETS, [2, 3]),
    "a round of greetings": (["Ann: hi, hello, hey", "Bo: hello, hi, howdy"], rounds("Ann hi|hello|hey; Bo hello|hi|howdy"), [1, 2]),
    "songs": (["Ann: Let It Be, Help, We Will Rock You", "Bo: Let It Be, I Will Survive, Help"],
              rounds("Ann Let It Be|Help|We Will Rock You; Bo Let It Be|I Will Survive|Help"), [1, 2]),
    "answers that start like a question": (["Ann: New York, Rome, Oslo", "Bo: pick a lock, Rome, Bath"],
                                           rounds("Ann New York|Rome|Oslo; Bo pick a lock|Rome|Bath"), [2]),
    "answers with 'my' in them": (["Ann: brush my teeth, read, check my phone", "Bo: read, yawn, wash"],
                                  rounds("Ann brush my teeth|read|check my phone; Bo read|yawn|wash"), []),
    "a list that sounds like talk": ([*FIRST, "Dee: Round 2: Excuses", "Ann: flu, rain, traffic", "Bo: flu, snow, traffic", "Cy: it was raining, I overslept, flat tyre"],
                                     PETS + rounds("Ann flu|rain|traffic; Bo flu|snow|traffic; Cy it was raining|I overslept|flat tyre"), [8]),
    "three words of talk after a list": ([ANN, BO, CY, "Bo: vale, listo, adiós", "Ann: emu, newt, those are no pets"], PETS, [4, 5]),
    "a host's example and summary": ([FIRST[0], "Dee: e.g. cat, dog, rat", ANN, BO, CY, "Dee: Matches: cat, dog, emu"], PETS, [2, 6]),
    "Slack's emoji": (["Dee: :wave: Round 1: Pets", ANN, BO, CY + " :tada:"], PETS, [4]),
    "a newcomer who answers first": (["Dee: Name three pets", ANN, BO, CY, "Dee: ok the second one is fruit", "Eve: fig, lime, sloe", *FRUIT_LISTS],
                                     [PETS[0] | {"Eve": []}, FRUIT[0] | {"Eve": ["fig", "lime", "sloe"]}], [2, 5]),
    "three phrases each and then one more": (["Dee: VisualEyes tonight", "Ann: hot dog, sun hat, dog star", "Bo: hot dog, hat box, sundial", "Bo: starfish"],
                                             rounds("Ann hot dog|sun hat|dog star; Bo hot dog|hat box|sundial|starfish"), [4]),
    "a first round that nobody announced": ([ANN, BO, "Dee: Round 1 closes in a minute", CY], PETS, [3]),
    "a reaction that quotes several lines": ([ANN, BO, CY, 'Ann: Reacted to "fish\nemu\nne..." with 👍'], PETS, []),
    "a goodbye in place of a list": ([*FIRST, "Dee: Round 2: Fruit", *FRUIT_LISTS, "Dee: Round 3: Fruit", *FRUIT_LISTS[:2], "Cy: haha, thx, bye"],
                                     PETS + FRUIT + [FRUIT[0] | {"Cy": []}], [9, 12]),
    "praise among phrases": ([*PHRASE_LISTS, "Bo: haha, good one, well played"], PHRASES, []),
    "more phrases": (["Ann: hot dog, starfish", *PHRASE_LISTS[1:], "Ann: tree house, sun hat"], PHRASES, [4]),
    "phrases sent again": (["Ann: hot dog, starfish, tree hose", *PHRASE_LISTS[1:], PHRASE_LISTS[0]], PHRASES, [1]),
}  # fmt: skip


def warned_lines(sheet):
    return sorted({int(warning.split(":")[0].removeprefix("line ")) for warning in sheet.warnings})


@pytest.mark.parametrize("name", CHATS)
def test_each_players_list_is_chosen_and_a_guess_names_its_line(name):
    messages, expected, lines = CHATS[name]
    sheet = parse_sheet(whatsapp(*messages))
    assert (answers_of(sheet), warned_lines(sheet)) == (expected, lines), sheet.warnings


@pytest.mark.parametrize(
    "messages",
    [
        ["Dee: Q1: A fruit", "Ann: fig", "Bo: figs", "Ann: lol", "Cy: pear", "Eve: brb", "Dee: Q2: A colour", "Ann: red", "Bo: blue", "Cy: blue", "Bo: same!"],
        ["Dee: Name a fruit", "Ann: fig", "Bo: figs", "Cy: pear", "Dee: What colour is your front door?", "Ann: red", "Bo: blue", "Cy: blue"],
        ["Dee: Round 1: Fruit", "Ann: kiwi", "Bo: figs", "Cy: pear", "Ann: actually fig", "Dee: Round 2: Colours", "Ann: red", "Bo: blue", "Cy: blue"],
        ["Dee: Answer these:\n1. A fruit\n2. A colour", "Ann: 1. fig\n2. red", "Bo: 1) figs 2) blue", "Cy: 1. pear", "Cy: 2. blue"],
        ["Ann: 1. fig\n2. red", "Bo: 1. figs\n2. blue", "Cy: 1. pear\n2. blue"],
        ["Ann: 1. fig 2. red", "Bo: 1. figs, 2. blue", "Cy: 1. pear 2. blue"],
    ],
)  # fmt: skip
def test_one_answer_each(messages):
    assert answers_of(parse_sheet(whatsapp(*messages), answers_each=1)) == ONE_EACH


@pytest.mark.parametrize("answer", ["Die Hard, fight me", "Die Hard (obviously)", "Monsters, Inc."])
def test_with_one_answer_each_it_is_handed_over_whole(answer):
    lines = ["Ann: Elf", f"Bo: {answer}", "Cy: Elf"]
    for text in (whatsapp(*lines), "\n".join(lines), f'Name,Film\nAnn,Elf\nBo,"{answer}"\nCy,Elf\n'):
        assert answers_of(parse_sheet(text, answers_each=1)) == rounds(f"Ann Elf; Bo {answer}; Cy Elf")


@pytest.mark.parametrize("heading", ["Fast Play", "Round 1: Fast Play", "Round 1 (fast play!)"])
def test_a_round_of_fast_play_gets_a_warning(heading):
    sheet = parse_sheet(whatsapp(f"Dee: {heading}", *PHRASE_LISTS))
    assert answers_of(sheet) == PHRASES
    assert sheet.warnings[0].startswith("line 1: a sheet cannot show who was first in Fast Play")


def test_players_names_may_be_the_answers():
    sheet = parse_sheet(
        whatsapp("Dee: Q1: Who is always late?", "Ann: Bo", "Bo: Cy", "Cy: Bo"), answers_each=1
    )
    assert answers_of(sheet) == rounds("Ann Bo; Bo Cy; Cy Bo")


APPS = {
    "no-break spaces": whatsapp(*FIRST).replace(" ", "\xa0"),
    "Discord": "Ann — Today at 8:00 PM\ncat, dog, fish\nImage\nEve — Today at 8:00 PM\nBo\nOP\n — Today at 8:01 PM\ncat, dog, emu\n"
        ":thumbsup:\n2\nMarch 15, 2026\nCy\nRole icon, Mod — 15/03/2026 00:02\nfish, emu, newt (edited)\n",
    "Discord in German": "Ann — heute um 20:00 Uhr\ncat, dog, fish\nBo — heute um 20:01 Uhr\ncat, dog, emu (bearbeitet)\nCy — 14.03.2026 20:02\nfish, emu, newt\n",
    "a Discord export": "======\n[14/03/2026 20:00] Ann\ncat, dog, fish\n\n{Reactions}\n👍 (2)\n\n[14/03/2026 20:01] Bo\ncat, dog, emu\n\n"
        "[14/03/2026 20:02] Cy\nfish, emu, newt\n\n======\nExported 3 message(s)\n======\n",
    "Teams": "cat, dog, fish by Ann\nAnn\n14/03/2026 8:00 pm\n\ncat, dog, fish\n\n👍\n1 Like reaction.\n1\ncat, dog, e... by Bo\n8:01 pm\nBo\n\ncat, dog, emu\n\n"
        "fish, emu, newt by Cy\nCy\nYesterday 8:02 pm\nEdited\n\nfish, emu, newt\n",
    "Telegram": "Ann, [14.03.2026 20:01]\n[In reply to Dee]\ncat, dog, fish\n\nBo, [14.03.2026 20:02]\n[ Photo ]\ncat, dog, emu\n\n"
        "Cy, [14.03.2026 20:03]\n[ 😀 Sticker ]\n\nCy, [14.03.2026 20:03]\nfish, emu, newt\n",
    "Telegram's quotes": "[14.03.2026 20:01] Ann: cat, dog, fish\n[14.03.2026 20:02] Bo in reply to Ann:\n> cat, dog, fish\ncat, dog, emu\n[14.03.2026 20:03] Cy: fish, emu, newt\n",
    "an iPhone": "[14/03/2026, 20:00:01] Quiz: \u200eMessages and calls are end-to-end encrypted.\n[14/03/2026, 20:01:01] ~\u202fAnn: cat, dog, fish\n"
        "\u200e[14/03/2026, 20:01:30] Bo: \u200eimage omitted\n[14/03/2026, 20:02:01] Bo: cat, dog, emu \u200e<Se editó este mensaje.>\n[14/03/2026, 20:03:01] Cy: fish, emu, newt\n",
    "Zoom in German": "20:00:10 Von Ann an Alle:\n\tcat, dog, fish\n20:00:11 Von Bo an Alle:\n\tcat, dog, emu\n20:00:12 Von Cy an Alle:\n\tfish, emu, newt\n",
    "LINE": "20:00\tAnn\tcat, dog, fish\n20:01\tBo\tcat, dog, emu\n20:02\tCy\tfish, emu, newt\n",
    "KakaoTalk": "[Ann] [오후 8:00] cat, dog, fish\n[Bo] [오후 8:01] cat, dog, emu\n[Cy] [오후 8:02] fish, emu, newt\n",
    "KakaoTalk on a phone": "".join(f"2026. 3. 14. 오후 8:00, {own.replace(':', ' :')}\n" for own in FIRST),
    "no times": f"Dee: Round 1: Pets\nAnn: ok, ready\n{ANN}\n{BO}\nEve: sorry, running late\n{CY}\n",
    "no times and no host": f"{ANN}\n{BO}\nAnn: haha, snap\n{CY}\n",
}  # fmt: skip


@pytest.mark.parametrize("app", APPS)
def test_an_apps_own_lines_are_not_answers(app):
    sheet = parse_sheet(APPS[app])
    assert (answers_of(sheet), sheet.reading.layout, sheet.warnings) == (PETS, "chat", ())


def test_a_time_of_day_may_be_the_first_answer_under_a_header():
    sheet = parse_sheet("Ann — 8:01 PM\ncat\ndog\nemu\n\nMax — 8:02 PM\n12:30\ncat\nemu\n")
    assert sheet.rounds[0].answers == {"Ann": ["cat", "dog", "emu"], "Max": ["12:30", "cat", "emu"]}
