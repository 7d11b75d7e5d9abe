"""The three match games."""

from mnemosaic.rules.pathcat import guided
from tests.kit.matches import Table, a_valid_set, walks
from tests.kit.party import LONGEST_NAME
from tests.rules.advent import table as by_hand

SHEETS = [f".top [for=sheet-{sheet}]" for sheet in ("table", "words", "draw")]


def gather(site, game, people):
    return Table(site, game, people, host=site.guest(LONGEST_NAME))


def ending(table, *clicks, step):
    yield table.tv()
    table.run_out(seconds=3600)
    yield table.tv()
    yield table.host.visits(table.url), *clicks
    yield table.host.visits(f"{table.url}/replay?step={step}")


def soul(site):
    table = gather(site, "soul", people=2)
    host = table.host
    yield host.visits("/rules/soul/try")
    host.follows("Show the board")
    yield host.presses("Call", cells="b1 a3")
    yield host.visits(table.url), "summary"
    yield table.launch().look()[0]
    yield table.to_the_board().host.page, "summary", ".cells input"
    host.presses("Call", cells=a_valid_set(table.state))
    yield host.presses("Recall 1")
    news = host.page.soup.select_one("iframe")["src"]
    yield host.visits(news)
    yield table.tv()
    for person in table.people:
        person.posts(f"{table.url}/act", do="pass")
    yield host.visits(news)
    yield host.visits(f"{table.url}/options")
    yield from ending(table, "summary", step=3)


def pathcat(site):
    table = gather(site, "pathcat", people=6)
    host = table.host
    yield host.visits("/rules/pathcat/try")
    yield host.presses("Walk", cells=guided.SCORING_STEPS)
    yield host.visits(table.url), "summary"
    yield table.launch().look()[0]
    for person, pick in zip(table.people, [4, 4, 4, 4, 1, 1], strict=True):
        person.presses("Place my cat", cells="C3")
        person.presses(f"Pick {pick}")
        person.presses("Confirm")
    table.look()
    steps, _ = max(walks(table.game.view(table.state, 0), 4), key=lambda w: len(w[1].options))
    host.presses("Walk", cells=steps)
    host.presses("Pledge 4")
    host.presses("Say", message="all on 4")
    yield host.presses("Peek at Bo")
    yield host.visits(f"{table.url}/chat")
    yield host.visits("/")
    yield from ending(table, step=1)
    yield host.visits("/me")
    laptop, options = site.guest(), host.visits(f"{table.url}/options")
    laptop.visits(options.soup.select_one("[readonly]")["value"])
    laptop.presses("Move my seat")
    yield host.visits(table.url)


def advent(site):
    table = gather(site, "advent", people=3)
    angel, devil, _ = table.people
    yield angel.visits("/rules/advent/try")
    yield angel.presses("Try it", word="tree")
    yield site.guest().visits(table.url)
    yield angel.posts(f"{table.url}/side", side="heaven"), "summary"
    table.launch().rig(by_hand.Table.spelling().state)
    table.look()
    angel.presses("Say", message="A is easy")
    angel.presses("Add", word="tree", objective="A")
    devil.presses("Check", word="tree")
    for person in (angel, devil):
        for sheet in SHEETS:
            yield person.page, sheet
    yield from ending(table, step=2)
