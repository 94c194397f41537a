"""Sheets as hosts really make them. Each is read rightly, or a message names a flag that then reads it so."""

# ruff: noqa: E501

import json
from pathlib import Path

import pytest

from tests.sheets.shells import answers_of, read_or_settle, rounds
from visualeyes_judge.sheets import parse_sheet, score_sheet

REPORTED = Path(__file__).parents[2] / "corpora" / "sheets" / "reported"
TOTALS = json.loads((REPORTED / "expected.json").read_text("utf-8"))


PETS = rounds("Ann cat|dog|fish; Bo cat|dog|bird; Cy cat|fish|emu")
TWO = PETS + rounds("Ann fig|pear|plum; Bo fig|kiwi|lime; Cy fig|pear|lime")
QUESTIONS = rounds("Ann fig; Bo pear; Cy pear", "Ann blue; Bo red; Cy blue")


def chat(header, separator=", ", between="\n"):
    """Each player's pets in one message. `header` has {name}, {m} for the minute, and {text}."""
    messages = enumerate(PETS[0].items(), 2)
    return between.join(
        header.format(name=name, m=m, text=separator.join(own)) for m, (name, own) in messages
    )


HEADERS = [
    "3/14/26, 8:0{m}\u202fPM - {name}: {text}",
    "\u200e[14.03.26, 20:0{m}:11] {name}: {text}",
    "[8:0{m} pm, 14/03/2026] ~ {name}: {text}",
    "2026-03-14, 8:0{m} p.m. - {name}: {text}",
    "[3/14, 8:0{m} PM] {name}: {text}",
    "{name} — Yesterday at 20:0{m}\n{text}",
    "{name} — 03/14/2026 8:0{m} PM\n{text} (edited)",
    "{name}\n — \n8:0{m} PM\n{text}",
    "[8:0{m} PM]{name}: {text}",
    "{name}  [8:0{m} PM]\n{text}",
    "{name}\n  8:0{m} PM\n{text}\n:+1:\n2",
    "{name}\n:palm_tree:  Today at 8:0{m} PM\n{text}",
    "20:0{m}:11\t From  {name} : {text}",
    "20:0{m}:11 From {name} to Dee (Direct Message):\n\t{text}",
    "2026-03-14 20:0{m}:11 From {name} To Everyone:\n\t{text}",
    "From {name} to Everyone 08:0{m} PM\n{text}",
    "{name} to Everyone (Mar 14, 2026, 8:0{m} PM)\n{text}",
    "[8:0{m} PM] {name}\n{text}\nlike 1",
    "[Yesterday 20:0{m}] {name}\n    {text}",
    "{name}\nFriday 8:0{m} PM\n{text}",
    "8:0{m} PM\n{name}\n{text}",
    "{name}8:0{m} PM\n{text}",
    "{name}\n20:0{m}\n{text}",
    "00:0{m}:12.345,00:0{m}:15.345\n{name}: {text}",
    "{name}, [Mar 14, 2026 at 8:0{m}:11 PM]:\n{text}",
    "{name}, [3/14/26 8:0{m} PM]\n{text}",
    "[20:0{m}] <{name}> {text}",
    "{name} (8:0{m} PM): {text}",
]


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("separator", [", ", "\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_one_rule_reads_every_apps_messages(header, separator, between):
    sheet = parse_sheet(chat(header, separator, between))
    assert (answers_of(sheet), sheet.reading.layout, sheet.warnings) == (PETS, "chat", ())


WHATSAPP = "14/03/2026, 20:0{m} - {name}: {text}\n"
LISTS = 'Ann,"cat, dog, fish"{0}\nBo,"cat, dog, bird"{1}\nCy,"cat, fish, emu"{2}\n'
FRUIT = (',"fig, pear, plum"', ',"fig, kiwi, lime"', ',"fig, pear, lime"')
WIDE = "Ann,cat,dog,fish\nBo,cat,dog,bird\nCy,cat,fish,emu\n"
WIDE_FRUIT = "Ann,fig,pear,plum\nBo,fig,kiwi,lime\nCy,fig,pear,lime\n"
LINES = "Ann: cat, dog, fish\nBo: cat, dog, bird\nCy: cat, fish, emu\n"
LINES_FRUIT = "Ann: fig, pear, plum\nBo: fig, kiwi, lime\nCy: fig, pear, lime\n"
BLOCKS = "Ann\ncat\ndog\nfish\n\nBo\ncat\ndog\nbird\n\nCy\ncat\nfish\nemu\n"
BLOCKS_FRUIT = "Ann\nfig\npear\nplum\n\nBo\nfig\nkiwi\nlime\n\nCy\nfig\npear\nlime\n"
SINGLES = "Ann,fig,blue\nBo,pear,red\nCy,pear,blue\n"
ACROSS = "cat,cat,cat\ndog,dog,fish\nfish,bird,emu\n"
ACROSS_FRUIT = "fig,fig,fig\npear,kiwi,pear\nplum,lime,lime\n"


def before(cells, rows):
    return "".join(cells.format(n=n) + row + "\n" for n, row in enumerate(rows.splitlines(), 1))


SHEETS = {
    # Chats.
    "the app's own lines": (
        "14/03/2026, 19:59 - Messages and calls are end-to-end encrypted.\n" + chat(WHATSAPP, between="")
        + "14/03/2026, 20:06 - Dee added Eve\n14/03/2026, 20:07 - Bo: <Media omitted>\n"
        "14/03/2026, 20:07 - Cy: This message was deleted\n", PETS),
    "a host and some talk": (
        "14/03/2026, 20:00 - Dee: Round 1: Pets\n14/03/2026, 20:01 - Ann: ready\n" + chat(WHATSAPP, between="")
        + "14/03/2026, 20:07 - Dee: time's up!\n14/03/2026, 20:08 - Dee: Round 2: Fruit\n"
        + before("14/03/2026, 20:1{n} - ", LINES_FRUIT), TWO),
    "a host who just asks": (
        "[20:00] Dee: name some pets\n" + before("[20:0{n}] ", LINES) + "[20:10] Dee: now fruit\n"
        + before("[20:1{n}] ", LINES_FRUIT), TWO),
    "phone numbers": (
        "[20:02, 14/03/2026] +44 7700 900123: cat, dog\n[20:03, 14/03/2026] Bo: cat, emu\n",
        rounds("+44_7700_900123 cat|dog; Bo cat|emu")),
    "surnames first": (
        "[8:02 PM] Lee, Ann\ncat, dog\n[8:03 PM] Fox, Bo\ncat, emu\n", rounds("Lee,_Ann cat|dog; Fox,_Bo cat|emu")),
    "times between one sender's messages": (
        "Ann  8:02 PM\ncat\n8:02\ndog\n8:03\nfish\nBo  8:04 PM\ncat\n8:04\nemu\n", rounds("Ann cat|dog|fish; Bo cat|emu")),
    "films in a chat": (
        "Ann — 8:02 PM\nAlien: Covenant\nUp\nBo — 8:03 PM\nMission: Impossible\nUp\n",
        rounds("Ann Alien: Covenant|Up; Bo Mission: Impossible|Up")),
    "times sent in a chat": (
        "Ann — 8:02 PM\n7:30, noon, 9:00\nBo — 8:03 PM\n7:30, 6 am, 10:00\n", rounds("Ann 7:30|noon|9:00; Bo 7:30|6 am|10:00")),
    "a phrase a message": (
        "[20:01] Ann: rock and roll\n[20:01] Bo: man in the moon\n[20:02] Ann: hot dog\n[20:02] Bo: carpet\n",
        rounds("Ann rock and roll|hot dog; Bo man in the moon|carpet")),
    "a city a message": (
        "[20:01] Ann: Paris, France\n[20:01] Bo: Rome\n[20:02] Ann: Oslo\n[20:02] Bo: Lima\n[20:03] Cy: Rome\n",
        rounds("Ann Paris, France|Oslo; Bo Rome|Lima; Cy Rome")),
    "one short list": (chat(WHATSAPP, between="") + "14/03/2026, 20:09 - Dee: cat\n", [PETS[0] | {"Dee": ["cat"]}]),
    "reactions in Zoom": (
        chat("20:0{m}:11 From {name} to Everyone:\n\t{text}\n") + '20:09:00 From Bo to Everyone:\n\tReacted to "cat" with 👍\n', PETS),
    "a heading in the first message": (
        "14/03/2026, 20:00 - Dee: Round 1: Pets\n" + chat(WHATSAPP, between=""), PETS),
    "a first list like a header": (
        "Ann — 8:02 PM\ntime, money, love\nBo — 8:03 PM\ntime, luck, love\n", rounds("Ann time|money|love; Bo time|luck|love")),
    # Typed.
    "times under names": ("Ann\n7:30\n8:00\n9:15\n\nBo\n7:30\n6:45\n8:00\n", rounds("Ann 7:30|8:00|9:15; Bo 7:30|6:45|8:00")),
    "times beside names": ("Ann: 7:30, 8:00\nBo: 7:30, 6:45\n", rounds("Ann 7:30|8:00; Bo 7:30|6:45")),
    "one time each": ("Ann: 7:30\nBo: 8:00\nCy: 7:30\n", rounds("Ann 7:30; Bo 8:00; Cy 7:30")),
    "slashes": ("Ann: AC/DC\nBo: AC/DC\nCy: Queen\n", rounds("Ann AC/DC; Bo AC/DC; Cy Queen")),
    "slashes in a list": ("Ann: 24/7, AC/DC, 1/2\nBo: and/or, 9/11, AC/DC\n", rounds("Ann 24/7|AC/DC|1/2; Bo and/or|9/11|AC/DC")),
    "hashes": ("Ann\n#1 fan\n#blessed\nC#\n\nBo\n#blessed\nC#\n#tbt\n", rounds("Ann #1 fan|#blessed|C#; Bo #blessed|C#|#tbt")),
    "leading numbers": (
        "Ann\n7 Up\n2 Fast 2 Furious\n50 Cent\n\nBo\n1 Direction\n7-Eleven\n3.14\n",
        rounds("Ann 7 Up|2 Fast 2 Furious|50 Cent; Bo 1 Direction|7-Eleven|3.14")),
    "everyone counts from one": (
        "Ann\n1 hour\n2 hours\n3 hours\n\nBo\n1 day\n2 hours\n3 days\n", rounds("Ann 1 hour|2 hours|3 hours; Bo 1 day|2 hours|3 days")),
    "dashes": (
        "Ann\nSpider-Man - Far From Home\n-40\nUp\n\nBo\nJaws - The Revenge\nUp\n-10\n",
        rounds("Ann Spider-Man - Far From Home|-40|Up; Bo Jaws - The Revenge|Up|-10")),
    "nothing but colons": (
        "Ann\nAlien: Covenant\nMission: Impossible\n\nBo\nRogue One: A Story\nMission: Impossible\n",
        rounds("Ann Alien: Covenant|Mission: Impossible; Bo Rogue One: A Story|Mission: Impossible")),
    "colons after marked names": (
        "Ann:\nAlien: Covenant\nUp\nBo:\nUp\nMission: Impossible\n", rounds("Ann Alien: Covenant|Up; Bo Up|Mission: Impossible")),
    "a list with a colon under each name": (
        "Ann\nMission: Impossible, Jaws, Up\nBo\nJaws, Cars, Up\nCy\nUp, Cars, Heat\n",
        rounds("Ann Mission: Impossible|Jaws|Up; Bo Jaws|Cars|Up; Cy Up|Cars|Heat")),
    "answers like headings": (
        "Ann\nround two\nTheme: park\nGame over\n\nBo\nfirst round\ncard - trick\nTime: out\n",
        rounds("Ann round two|Theme: park|Game over; Bo first round|card - trick|Time: out")),
    "a heading among bullets": ("Ann\n- final round\n- cat\nBo\n- cat\n- Round 2\n", rounds("Ann final round|cat; Bo cat|Round 2")),
    "players like headings": ("R2: cat, dog\nNick: cat, emu\nDay: dog, emu\nQ: emu, fox\n", rounds("R2 cat|dog; Nick cat|emu; Day dog|emu; Q emu|fox")),
    "numbered players": ("1: cat, dog\n2: cat, emu\n", rounds("1 cat|dog; 2 cat|emu")),
    "emoji players": ("🦊: cat, dog\n🐼: cat, emu\n", rounds("🦊 cat|dog; 🐼 cat|emu")),
    "emoji answers": ("Ann\n🐢 turtle\n🐌 snail\n\nBo\n🐢\n🦀 crab\n", rounds("Ann 🐢 turtle|🐌 snail; Bo 🐢|🦀 crab")),
    "headings over plain lists": (f"## Pets\n\n{BLOCKS}\n## Fruit\n\n{BLOCKS_FRUIT}", TWO),
    "names as headings": ("# Friday\n\n## Ann\n\ncat\ndog\n\n## Bo\n\ncat\nemu\n", rounds("Ann cat|dog; Bo cat|emu")),
    "rounds in words": (f"Round one\n{BLOCKS}\nRound two\n{BLOCKS_FRUIT}", TWO),
    "titles over plain lists": (f"Pets\n\n{BLOCKS}\nFruit\n\n{BLOCKS_FRUIT}", TWO),
    "titles over single answers": ("Fruit\nAnn: fig\nBo: pear\nCy: pear\nColour\nAnn: blue\nBo: red\nCy: blue\n", QUESTIONS),
    "rounds with nothing between": (LINES + LINES_FRUIT, TWO),
    "categories under each player": (
        "Ann\nPets: cat, dog, fish\nFruit: fig, pear, plum\n\nBo\nPets: cat, dog, bird\nFruit: fig, kiwi, lime\n\n"
        "Cy\nPets: cat, fish, emu\nFruit: fig, pear, lime\n", TWO),
    "rounds under each player": (
        "Ann\nRound 1\nfig\nRound 2\nblue\n\nBo\nRound 1\npear\nRound 2\nred\n\nCy\nRound 1\npear\nRound 2\nblue\n", QUESTIONS),
    "mixed styles": ("Ann: cat, dog, fish\n\nBo\n- cat\n- dog\n- bird\n\nCy - cat; fish; emu\n", PETS),
    "and at every end": ("Ann: cat, dog and fish\nBo: cat, dog and bird\nCy: cat, fish and emu\n", PETS),
    "no commas": ("Ann: cat dog fish\nBo: cat dog bird\nCy: cat, fish, emu\n", PETS),
    "cities between slashes": (
        "Ann: Paris, France / Rome / Oslo\nBo: Rome / Lima / Oslo\nCy: Nice / Rome / Bern\n",
        rounds("Ann Paris, France|Rome|Oslo; Bo Rome|Lima|Oslo; Cy Nice|Rome|Bern")),
    "wrapped lists": (
        "Ann\nhot dog, carpet, rock star\nbig box, tree house\n\nBo\nhot dog, sun hat, car park\nstarfish\n",
        rounds("Ann hot dog|carpet|rock star|big box|tree house; Bo hot dog|sun hat|car park|starfish")),
    "money": ("Ann: $1,000, 1,000,000, car\nBo: 1,500\nCy: car, boat, $1,000\n", rounds("Ann $1,000|1,000,000|car; Bo 1,500; Cy car|boat|$1,000")),
    "spoilers": ("Ann: ||cat|| ||dog|| ||fish||\nBo: ||cat||, ||dog||, ||bird||\nCy: ||cat, fish, emu||\n", PETS),
    "a sign-off": (LINES + "\nThanks everyone!\n", PETS),
    "a comment in a list": ("Ann\n- cat\n# she was late\n- dog\n\nBo\n- cat\n- emu\n", rounds("Ann cat|dog; Bo cat|emu")),
    # Forms.
    **{
        f"a question called {title}": (f"Timestamp,Name,Pets,{title}\n" + before("3/14/2026 20:0{n}:00,", LISTS.format(*FRUIT)), TWO)
        for title in ["Things with a name", "Round things", "Time", "Games", "Card", "Nicknames", "Things with points",
                      "Famous people", "A team", "Words that rhyme with date", "Top 3 fruits", "Musical notes", "Band name"]
    },
    **{
        f"names under {title}": (f"Timestamp,{title},A fruit,A colour\n" + before("3/14/2026 20:0{n}:00,", SINGLES), QUESTIONS)
        for title in ["What is your name?", "Your name (so we can score you)", "Who are you?", "Team name", "Discord handle",
                      "First name", "Name:", "Nick", "Please enter your full name", "What should we call you?", "Wie heißt du?"]
    },
    "a Google quiz": (
        "Timestamp,Email Address,Score,Name,1. Name a fruit,2. Name a colour\n"
        + before("2026/03/14 8:0{n}:00 PM GMT+1,p{n}@example.org,0 / 2,", SINGLES), QUESTIONS),
    "a Microsoft form": (
        "Id,Start time,Completion time,Email,Name,Last modified time,Name2,Favourite fruit?,Favourite colour?\n"
        + before("{n},3/14/26 20:00,3/14/26 20:0{n},anonymous,,,", SINGLES), QUESTIONS),
    "addresses for names": (
        "Timestamp,Email Address,A fruit,A colour\n1/1/2026 9:00,a@x.org,fig,blue\n1/1/2026 9:01,b@x.org,fig,red\n",
        rounds("a@x.org fig; b@x.org fig", "a@x.org blue; b@x.org red")),
    "bare topics": ("Name,Fruit,Colour\n" + SINGLES, QUESTIONS),
    "questions by number": ("Name,Q1,Q2\n" + SINGLES, QUESTIONS),
    "a name is asked for": ("Name,A boy's name,Pet name\n" + SINGLES, QUESTIONS),
    "a number is asked for": ("Name,Pick a number,Name a colour\nAnn,7,blue\nBo,7,red\n", rounds("Ann 7; Bo 7", "Ann blue; Bo red")),
    "a yes or no is asked for": ("Name,A fruit,Is a tomato a fruit?\nAnn,fig,yes\nBo,fig,no\n", rounds("Ann fig; Bo fig", "Ann yes; Bo no")),
    "a city is asked for": ('Name,Name a city,Name a fruit\nAnn,"Paris, France",fig\nBo,"Rome, Italy",fig\n', rounds("Ann Paris, France; Bo Rome, Italy", "Ann fig; Bo fig")),
    "a box for comments": ("Name,Name three pets,Any comments?\n" + LISTS.format(',"fun, thanks"', ",", ",ok"), PETS),
    "a grid question": ("Name,Name three pets [First],Name three pets [Second],Name three pets [Third]\n" + WIDE, PETS),
    "three boxes twice": (
        "Name,Name a pet,Name another pet,Name a third pet,Name a fruit,Name another fruit,Name a third fruit\n"
        "Ann,cat,dog,fish,fig,pear,plum\nBo,cat,dog,bird,fig,kiwi,lime\nCy,cat,fish,emu,fig,pear,lime\n", TWO),
    # Other tables.
    **{
        f"numbered {stem}": (f"Player,{stem} 1,{stem} 2,{stem} 3\n" + WIDE, PETS)
        for stem in ["Name", "Time", "Team", "Game", "Card", "Day", "Note", "Number", "Person", "Score"]
    },
    **{
        f"a player called {name} across the top": (f"#,Ann,{name},Cy\n" + before("{n},", ACROSS), rounds(f"Ann cat|dog|fish; {name} cat|dog|bird; Cy cat|fish|emu"))
        for name in ["Guest", "Player", "Mark", "Dice", "Count", "A", "Max", "R2", "Team1"]
    },
    "players like titles down the side": (
        "Player,Answer 1,Answer 2\nName,cat,dog\nRound,cat,emu\nTotal,dog,emu\nGame,cat,\nAnn,emu,fox\n",
        rounds("Name cat|dog; Round cat|emu; Total dog|emu; Game cat; Ann emu|fox")),
    "answers like titles": ("Player,Answer\nAnn,name\nAnn,answer\nBo,player\nBo,round 2\n", rounds("Ann name|answer; Bo player|round 2")),
    "merged titles": ("Name,Pets,,,Fruit,,\nAnn,cat,dog,fish,fig,pear,plum\nBo,cat,dog,bird,fig,kiwi,lime\nCy,cat,fish,emu,fig,pear,lime\n", TWO),
    "numbers under rounds": (
        "Name,Round 1,,,Round 2,,\n,1,2,3,1,2,3\nAnn,cat,dog,fish,fig,pear,plum\nBo,cat,dog,bird,fig,kiwi,lime\nCy,cat,fish,emu,fig,pear,lime\n", TWO),
    "an empty row between rounds": ("Player,Answer 1,Answer 2,Answer 3\n" + WIDE + ",,,\n" + WIDE_FRUIT, TWO),
    "a title between rounds": ("Player,Answer 1,Answer 2,Answer 3\nPets,,,\n" + WIDE + "Fruit,,,\n" + WIDE_FRUIT, TWO),
    "an empty row between columns' rounds": ("Ann,Bo,Cy\n" + ACROSS + ",,\n" + ACROSS_FRUIT, TWO),
    "questions down the side": ("Question,Ann,Bo,Cy\nA fruit,fig,pear,pear\nA colour,blue,red,blue\n", QUESTIONS),
    "an empty corner over names": (",Pets,Fruit\n" + LISTS.format(*FRUIT), TWO),
    "an empty corner over categories": (
        ',Ann,Bo,Cy\nPets,"cat, dog, fish","cat, dog, bird","cat, fish, emu"\nFruit,"fig, pear, plum","fig, kiwi, lime","fig, pear, lime"\n', TWO),
    "scores between players": ("#,Ann,Pts,Bo,Pts\n1,cat,0,cat,0\n2,dog,1,emu,1\nTotal,,1,,1\n", rounds("Ann cat|dog; Bo cat|emu")),
    "an id for each answer": ("id,name,answer\n1,Ann,cat\n2,Ann,dog\n3,Bo,cat\n4,Bo,emu\n", rounds("Ann cat|dog; Bo cat|emu")),
    "another language": ("Nimi,Vastaus\nAnn,cat\nAnn,dog\nBo,cat\nBo,emu\n", rounds("Ann cat|dog; Bo cat|emu")),
    "no header": (WIDE, PETS),
    "one city each": ('Player,Answer\nAnn,"Paris, France"\nBo,"Rome, Italy"\n', rounds("Ann Paris, France; Bo Rome, Italy")),
    "commas without quotes": ("Player,Answers\nAnn,cat, dog, fish\nBo,cat, dog, bird\nCy,cat, fish, emu\n", PETS),
    "inches in TSV": ('Player\tAnswer\nAnn\t12" single\nAnn\t"Weird Al" Yankovic\nBo\t7" single\n', [{"Ann": ['12" single', '"Weird Al" Yankovic'], "Bo": ['7" single']}]),
    "an open quote in TSV": ('Player\tAnswer\nAnn\t"hot dog\nBo\tcarpet\n', rounds('Ann "hot dog; Bo carpet')),
    "lines in a TSV cell": ('Name\tAnswers\nAnn\t"cat\ndog"\nBo\t"cat\nemu"\n', rounds("Ann cat|dog; Bo cat|emu")),
    "hashes in CSV": ("Player,Answer\nAnn,#1\nAnn,#NUM!\nAnn,N/A\nBo,#blessed\nBo,'Tis\n", rounds("Ann #1||N/A; Bo #blessed|'Tis")),
    # Of several kinds.
    "a time with a dot": ("14.03.2026 klo 20.02 - Ann: cat, dog, fish\n14.03.2026 klo 20.02 - Bo: cat, dog, bird\n14.03.2026 klo 20.03 - Cy: cat, fish, emu\n", PETS),
    "a month's name in a date": ("[14-Mar-26 08:02 PM] Ann\ncat, dog, fish\n\n[14-Mar-26 08:02 PM] Bo\ncat, dog, bird\n\n[14-Mar-26 08:03 PM] Cy\ncat, fish, emu\n", PETS),
    "times in brackets inside a message": ("Ann  [8:02 PM]\ncat\n[8:02 PM]\ndog\n[8:02 PM]fish\nBo  [8:03 PM]\ncat\ndog\nbird\nCy  [8:03 PM]\ncat\nfish\nemu", PETS),
    "two short lists from each sender": ("[20:01] Ann: hot dog, carpet\n[20:01] Bo: hot dog, sun hat\n[20:02] Ann: rock star, big box\n[20:02] Bo: starfish, car park\n", rounds("Ann hot dog|carpet|rock star|big box; Bo hot dog|sun hat|starfish|car park")),
    "football scores": ("Ann\n1 - 0\n2 - 1\n3 - 3\n\nBo\n2 - 1\n1 - 0\n0 - 0\n", rounds("Ann 1 - 0|2 - 1|3 - 3; Bo 2 - 1|1 - 0|0 - 0")),
    "a dash for a blank": ("Ann\ncat\n-\ndog\n\nBo\ncat\ndog\nemu\n", rounds("Ann cat||dog; Bo cat|dog|emu")),
    "a gap under each name": ("Ann\n\ncat\ndog\nfish\n\nBo\n\ncat\ndog\nbird\n\nCy\n\ncat\nfish\nemu\n", PETS),
    "numbered players with names": ("Player 1: Ann\ncat\ndog\n\nPlayer 2: Bo\ncat\nemu\n", rounds("Ann cat|dog; Bo cat|emu")),
    "questions about the player that are the game": ("Timestamp,Name,How do you get to work?,Where do you keep your keys?\n1/1/2026 9:00,Ann,bus,hook\n1/1/2026 9:00,Bo,bus,bag\n", rounds("Ann bus; Bo bus","Ann hook; Bo bag")),
    "second-hand is no second answer": ("Timestamp,Name,Name a fruit,Name a second-hand item\n1/1/2026 9:00,Ann,fig,car\n1/1/2026 9:00,Bo,fig,book\n", rounds("Ann fig; Bo fig","Ann car; Bo book")),
    "questions that differ in a letter": ("Timestamp,Name,A word that starts with A,A word that starts with B\n1/1/2026 9:00,Ann,ant,bee\n1/1/2026 9:00,Bo,ant,bat\n", rounds("Ann ant; Bo ant","Ann bee; Bo bat")),
    "questions that differ in a year": ("Timestamp,Name,A film from 1990,A film from 2000\n1/1/2026 9:00,Ann,Ghost,Snatch\n1/1/2026 9:00,Bo,Ghost,Memento\n", rounds("Ann Ghost; Bo Ghost","Ann Snatch; Bo Memento")),
    "lists under Notes": ("Timestamp,Name,Reasons to be late,Notes\n1/1/2026 9:00,Ann,\"bus, rain, cat\",\"do, re, mi\"\n1/1/2026 9:00,Bo,\"bus, snow, dog\",\"do, fa, la\"\n", rounds("Ann bus|rain|cat; Bo bus|snow|dog","Ann do|re|mi; Bo do|fa|la")),
    "a question with the word answer": ("Timestamp,Name,Things you answer,Pets\n1/1/2026 9:00,Ann,\"door, phone, mail\",\"cat, dog, emu\"\n1/1/2026 9:00,Bo,\"door, phone, text\",\"cat, dog, fox\"\n", rounds("Ann door|phone|mail; Bo door|phone|text","Ann cat|dog|emu; Bo cat|dog|fox")),
    "verses look like times": ("Ann\nJohn 3:16\nPsalm 23\nRuth\n\nBo\nJob 1:21\nPsalm 23\nRuth\n", rounds("Ann John 3:16|Psalm 23|Ruth; Bo Job 1:21|Psalm 23|Ruth")),
    "brackets in a plain list": ("Ann\n[REC]\nUp\nJaws\n\nBo\nUp\n[REC]\nHeat\n", rounds("Ann [REC]|Up|Jaws; Bo Up|[REC]|Heat")),
    "answers that end in a colon": ("Ann\nRe:\nFwd:\nHello\n\nBo\nHello\nRe:\nHi\n", rounds("Ann Re:|Fwd:|Hello; Bo Hello|Re:|Hi")),
    "a hash and a space": ("Ann\n# sign\nat sign\nstar\n\nBo\nstar\n# sign\ndash\n", rounds("Ann # sign|at sign|star; Bo star|# sign|dash")),
    "cities between semicolons": ("Ann: Paris, France; Rome, Italy\nBo: Paris, France; Oslo\nCy: Lima, Peru\n", rounds("Ann Paris, France|Rome, Italy; Bo Paris, France|Oslo; Cy Lima, Peru")),
    "numbers as the last answers": ("#,Ann,Bo\n1,cat,cat\n2,dog,emu\n3,7,9\n", rounds("Ann cat|dog|7; Bo cat|emu|9")),
    "newer spreadsheet errors": ("Player,Answer 1,Answer 2\nAnn,#VALUE!,#GETTING_DATA\nBo,#DIV/0!,#BLOCKED!\n,,\nCy,cat,#CALC!\n", rounds("Ann; Bo; Cy cat")),
    "times with a T": ("Timestamp,Name,A fruit,A colour\n" + before("2026-03-14T20:0{n}:00Z,", SINGLES), QUESTIONS),
    "the margin at the right": ("Ann,Bo,#\ncat,cat,1\ndog,emu,2\n", rounds("Ann cat|dog; Bo cat|emu")),
    # JSON.
    "keys like titles": ('{"Nick": ["cat"], "Dice": ["cat", "dog"], "Round": ["emu"]}', rounds("Nick cat; Dice cat|dog; Round emu")),
    "commas in JSON's lists": (
        '[{"name": "Ann", "answers": ["a, b, c", "d, e, f"]}, {"name": "Bo", "answers": ["a, b, c", "g, h, i"]}]',
        rounds("Ann a, b, c|d, e, f; Bo a, b, c|g, h, i")),
}  # fmt: skip


@pytest.mark.parametrize("name", SHEETS)
def test_an_awkward_sheet(name):
    text, expected = SHEETS[name]
    read_or_settle(text, lambda sheet: answers_of(sheet) == expected)


@pytest.mark.parametrize("name", TOTALS)
def test_a_reported_sheet(name):
    case = TOTALS[name]
    flags = read_or_settle(
        (REPORTED / name).read_bytes(),
        lambda sheet: score_sheet(sheet, game=case["game"]).totals == case["totals"],
    )
    assert not flags or case.get("ambiguous")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "Name,Which office?,Name three pets\n" + LISTS.format("", "", "").replace(',"', ',Leeds,"'),
            "column 'Which office?' was skipped",
        ),
        ("Pets\n" + BLOCKS, "line 1: 'Pets' was read as a player. If it is a title"),
    ],
)
def test_what_only_the_host_can_know_gets_a_warning(text, warning):
    assert warning in " ".join(parse_sheet(text).warnings)


def test_a_flag_that_pools_a_forms_questions_says_so():
    sheet = parse_sheet("Name,A fruit,A colour\n" + SINGLES, layout="player-rows")
    assert len(sheet.rounds) == 1
    assert "pass --layout question-columns" in sheet.warnings[0]
