"""Path Cat in a language that is not English."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from lxml import etree

from mnemosaic.rules.messages import Message
from mnemosaic.rules.pathcat import GAME, guided
from mnemosaic.rules.pathcat.state import Move
from tests.kit.languages import PSEUDO, also_reading
from tests.kit.matches import Table, walks
from tests.released.test_stored_sites import RELEASES, load_dump
from tests.web.test_pseudo_language import english_in

pytestmark = pytest.mark.parametrize("database", ["sqlite"])

PARTS = " or ".join(
    [
        *(f"contains(@class, '{name}')" for name in ("walk", "picks", "scored", "peeked", "feed")),
        "@id='pledged' or @id='pledges' or @class='targets' or @class='caption online'",
        "self::small[ancestor::*[contains(@class, 'cats') or @class='rivals']]",
    ]
)
WORDS = (
    f"//*[{PARTS}]//text()[not(ancestor::bdi)] | //*[{PARTS}]/descendant-or-self::*"
    "/@*[name()='aria-label' or name()='placeholder' or starts-with(name(), 'data-say')]"
)
"""What the game itself draws, without the names. The tours read the frame around it."""


def released_state(tmp_path):
    load_dump(RELEASES[0], tmp_path / "released")
    with closing(sqlite3.connect(tmp_path / "released")) as database:
        (state,) = database.execute("SELECT state FROM matches WHERE game = 'pathcat'").fetchone()
    return GAME.load(json.loads(state))


def play_a_phase(table):
    view, host = GAME.view(table.state, 0), table.host
    yield host.visits(table.url)
    if view.me.steps:
        yield host.presses("Walk", cells="Z9")
        steps = max(walks(view, view.me.steps[-1]), key=lambda walk: len(walk[1].options))[0]
        yield host.presses("Walk", cells=steps)
    if "peek" in view.can:
        yield host.posts(f"{table.url}/act", do="peek", seat=1)
    if "pick" in view.can:
        host.presses("Pledge 4")
        yield host.presses(f"Pick {view.phase}")
    yield table.tv()
    host.presses("Confirm")
    while (state := table.state).phase == view.phase and not state.is_over:
        table.site.advance(seconds=45)


@pytest.mark.parametrize("begun_by", ["today's code", "the release"])
def test_a_whole_match_with_bots_and_its_replay_have_no_english(site, tmp_path, begun_by):
    table = Table(site, "pathcat", people=1).launch()
    if begun_by == "the release":
        table.rig(replace(released_state(tmp_path), pace="quick", ends_at=table.state.ends_at))
    with also_reading(site.app, PSEUDO) as others:
        pages = []
        while not table.state.is_over:
            pages += play_a_phase(table)
        pages.append(table.host.visits(table.url))
        pages += [table.host.visits(f"{table.url}/replay?step={step}") for step in range(7)]
    for page in pages:
        words = etree.HTML(others[page.response.get_data()][PSEUDO]).xpath(WORDS)
        assert words
        assert not english_in(" ".join(words)), page.url
    assert all(isinstance(each, Message) for title in GAME.titles.items() for each in title)


def test_half_a_point_is_written_as_the_language_writes_it_and_one_point_is_singular(site):
    table = Table(site, "pathcat", people=1).launch()
    for points, english, figure in [(8.5, "8.5 points", "8,5"), (1.0, "1 point", "1")]:
        moves = ((Move(("C3", "D3", "D2"), "7", points), *[None] * 5),)
        picks = ((1, 1, 2, 2, 3, 3),) * 2
        table.rig(replace(table.state, board=guided.BOARD, phase=3, picks=picks, moves=moves))
        with also_reading(site.app, PSEUDO) as others:
            page = table.host.visits(table.url)
        assert page.texts(".scored") == [f"You made 7, and have {english}"]
        (said,) = etree.HTML(others[page.response.get_data()][PSEUDO]).xpath("//*[@class='scored']")
        assert re.findall(r"\d+(?:,\d)?", said.text) == ["7", figure]
