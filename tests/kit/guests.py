"""A guest who changes phone, or logs in."""


def shared_link(page):
    return page.soup.select_one(".share input[readonly]")["value"].removeprefix("http://localhost")


def move_link(guest):
    guest.visits("/me")
    return shared_link(guest.presses("Move to another phone"))


def moves(guest, to):
    to.visits(move_link(guest))
    return to.presses("Move here")


def merges(guest, login="ada"):
    guest.logs_in(login)
    return guest.presses("Add my history")


def plays_the_daily(person):
    person.visits("/daily")
    person.plays()
    return person.visits("/daily")
