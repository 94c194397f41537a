"""One game and one sheet in another browser. Everything else about the pages is tested in Chromium."""

from tests.web.firefox import firefox


def test_a_game_of_eye_to_eye_in_firefox(server, tmp_path):
    with firefox(tmp_path) as cy:
        ann, bo = server.room("eye-to-eye", ["Ann", "Bo"], start=False, max_rounds=1)
        cy.visit(f"{server.url}/r/{ann.code}")
        cy.enter("Cy", "input")
        cy.sees("Ann will start the game")
        ann.host("StartGame", first="p3")
        cy.tap("Draw a card")
        cy.tap("", "button.category")
        cy.tap("Play it")
        for player in (ann, bo):
            player.choose("Accept")
        cy.sees("Write three answers")
        for player, answers in ((ann, ["giraffe", "piano"]), (bo, ["walrus"])):
            for text in answers:
                player.act("Write", text=text)
            player.act("Done")
        for text in ("girafe", "Pianos", "walrus"):
            cy.enter(text, "#answer")
        cy.tap("I'm done")
        cy.sees("You matched them all!")
        cy.tap("Looks right")
        for player in (ann, bo):
            player.choose("Accept")
        cy.sees("You win!")
        assert ann.view["result"]["totals"] == {"p1": 1, "p2": 2, "p3": 0}


def test_a_sheet_is_edited_and_remembered_in_firefox(server, tmp_path):
    with firefox(tmp_path) as host:
        host.visit(f"{server.url}/sheet")
        for label in ("Try the example", "Score it", "Void"):
            host.tap(label)
        host.sees("Voided “couch”")
        host.tap("Results")
        host.sees("Copy for a chat")
        host.visit(f"{server.url}/sheet?again")
        host.tap("Rulings")
        host.sees("“couch” is void")
