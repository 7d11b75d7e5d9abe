"""The whole route table, as its owner, another member, a guest and a stranger, with bad fields."""

import pytest
from flask import url_for

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.invitations import Duel, Loop, Offer
from mnemosaic.models.moderation import Report
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay
from mnemosaic.models.turns import Turn
from mnemosaic.rules.games import GAMES
from mnemosaic.web import limits
from tests.kit.admins import make_admin, reports
from tests.kit.matches import Table
from tests.kit.pages import Page
from tests.kit.positions import played_once
from tests.kit.tours.first_minute import friend_link

FIELDS = """
    after before blocked cell cells channel code current description do email game grid
    held house_seats key kind launch length level login message month name next of only opponent
    pace password reaction rematch round seat showing side stake step subject suspect symbol team
    team_size text tint token used variant visibility wanted word clear guess page size title
    auth device endpoint obstacle p256dh guest left_out language back tv
"""
MALFORMED = [dict.fromkeys(FIELDS.split(), value) for value in ("", "\0", "999999999", "-1²")]
LONG = dict.fromkeys(FIELDS.split(), "9" * 250)
OVERSIZED = {"name": "x" * 20_000}
PLAUSIBLE = {
    "blocked": "yes",
    "locked": "yes",
    "game": "soul",
    "reaction": "wow",
    "do": "confirm",
    "message": "Hi",
    "name": "Eve",
    "seat": 1,
    "side": "hell",
    "suspect": 1,
    "grid": "b..../...../...../...../.....",
}

ONLY_FOR_THE_OWNER = """
    admin turns metrics pictures chains.cast chains.recall chains.show rooms.cast rooms.decline
    duels.accept duels.call_off duels.play duels.show loops.accept loops.call_off loops.show
    matches.act matches.mine lobbies.add_house lobbies.choose lobbies.kick lobbies.launch
    lobbies.lock lobbies.rematch lobbies.say lobbies.wish_for_a_side advent.offered
    night.choose_game night.only_host night.react night.reset_score night.swap_in rooms.go_on
    rooms.hold rooms.skip practice admin_month admin_site night.made_up_names night.chat_off
""".split()  # noqa: SIM905
"""Blueprints and views that answer an outsider with 403, 404 or the login page."""
OF_NO_EFFECT = ["lobbies.leave", "lobbies.resume", "relays.leave"]
OF_NO_EFFECT += ["duels.withdraw_offer", "loops.withdraw_offer"]
"""An outsider may send these, and nothing happens."""
INVITATIONS = ["chains.play_private", "lobbies.join", "relays.join", "players.block"]
INVITATIONS += ["duels.accept_offer", "loops.accept_offer", "friends.accept"]
"""The only other POSTs that name a thing of someone else's. Its address is the invitation."""
# These would take away what the other routes are tried with.
LAST = ("leave", "call_off", "withdraw_offer", "log_out")


class World:
    """An admin who hosts a lobby of each kind, and has one of everything else in play."""

    def __init__(self, site):
        self.site, self.owner, self.rival = site, make_admin(site.member("ann")), site.member("bob")
        owner, self.codes = self.owner, []
        for game in GAMES:
            table = Table(site, game, people=1, host=owner).launch()
            self.codes.append(table.url[3:])
        self.codes += [owner.creates_room().url[3:], owner.opens_chain(visibility="private")[3:]]
        baton = friend_link(owner.page).rpartition("/")[2]
        self.rival.invites(owner)
        self.rival.challenges(owner)
        owner.posts("/duels/by", stake=0)
        owner.posts("/loops/by", length=4)
        owner.creates_relay()
        owner.visits("/players/bob")
        reports(owner, site.rows(Player)[1].nickname)
        owner.trains()
        self.mosaic = owner.looks()
        self.known = {
            "door": ["r"],
            "baton": [baton],
            "code": self.codes,
            "turn_id": [site.rows(Turn)[-1].id],
            "chain_id": [site.rows(Chain)[-1].id],
            "game_id": sorted({site.rows(game)[-1].id for game in (Duel, Loop, Relay)}),
            "lobby_id": [table.match.lobby_id],
            "player_id": [site.rows(Player)[1].id],
            "report_id": [site.rows(Report)[-1].id],
            "login": ["bob"],
            "ticket": [offer.key for offer in site.rows(Offer)],
            "game": ["soul"],
            "kind": ["gif"],
            "name": ["site.css"],
        }
        self._tokens = {}

    def routes(self):
        rules = sorted(
            self.site.app.url_map.iter_rules(), key=lambda rule: rule.endpoint.endswith(LAST)
        )
        for rule in rules:
            varied = max(rule.arguments, key=lambda name: len(self.known[name]), default=None)
            first = {name: self.known[name][0] for name in rule.arguments}
            with self.site.app.test_request_context():
                choices = (
                    [first | {varied: value} for value in self.known[varied]] if varied else [{}]
                )
                urls = [url_for(rule.endpoint, **values) for values in choices]
            yield from ((rule, url) for url in urls)

    def send(self, person, rule, url, fields):
        limits.forget_counts(self.site.app)
        if "POST" not in rule.methods:
            return Page(person.client.get(url, query_string=fields))
        if person not in self._tokens:
            self._tokens[person] = person.peeks("/train").form("Start training")[2]["csrf_token"]
        return Page(person.client.post(url, data=fields | {"csrf_token": self._tokens[person]}))

    def everything(self):
        with self.site.app.app_context():
            return [db.session.execute(table.select()).all() for table in db.metadata.sorted_tables]


def is_among(rule, names):
    return rule.endpoint in names or rule.endpoint.partition(".")[0] in names


@pytest.fixture
@played_once
def world(site):
    return World(site)


def test_the_owner_gets_an_answer_to_any_fields(world):
    world.known["code"] = [*world.codes, "\0"]
    world.known["login"].append("\0")
    world.known["ticket"].append("\0")
    for rule, url in world.routes():
        for fields in ({}, *MALFORMED, LONG):
            assert world.send(world.owner, rule, url, fields).status < 500, (url, fields)
        if "POST" in rule.methods:
            assert world.send(world.owner, rule, url, OVERSIZED).status == 413, url


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize("role", ["member", "guest", "stranger"])
def test_an_outsider_gets_in_nowhere_and_changes_nothing(site, world, role):
    person = site.member() if role == "member" else site.guest("Eve" if role == "guest" else None)
    guarded = [
        route for route in world.routes() if is_among(route[0], ONLY_FOR_THE_OWNER + OF_NO_EFFECT)
    ]
    before = world.everything()
    for rule, url in guarded:
        page = world.send(person, rule, url, PLAUSIBLE)
        is_sent_to_log_in = page.response.headers.get("Location", "").startswith("/login")
        assert page.status in (403, 404) or is_sent_to_log_in or is_among(rule, OF_NO_EFFECT), url
    assert world.everything() == before

    for rule, url in world.routes():
        if "POST" in rule.methods and rule.arguments:
            assert is_among(rule, ONLY_FOR_THE_OWNER + OF_NO_EFFECT + INVITATIONS), (
                "say whose it is"
            )
        for fields in ({}, MALFORMED[1], LONG):
            if role == "stranger":  # Many a POST would make a guest of them.
                person = site.guest() if has_a_player(person) else person
            page = world.send(person, rule, url, fields)
            assert page.status < 500, (url, fields)
            assert str(world.mosaic) not in page.html


def has_a_player(person):
    with person.client.session_transaction() as session:
        return "_user_id" in session
