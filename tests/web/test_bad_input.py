"""No route answers bad input with a 500."""

from flask import url_for

from mnemosaic.models.chains import Chain
from mnemosaic.models.invitations import Duel, Loop
from mnemosaic.models.relays import Relay
from mnemosaic.models.turns import Turn
from tests.kit.matches import Table
from tests.kit.party import Party

FIELDS = (
    "after before cell cells code current description do game grid house_seats key launch length "
    "level login month name next of opponent pace password seat showing stake step suspect "
    "symbol team team_size tint used variant visibility"
)
BAD_VALUES = ["", "\0", "999999999", "-1²"]
# These would take away what the other routes are tried with.
LAST = ("leave", "call_off", "log_out")


def test_missing_and_malformed_fields_are_answered(site):
    table = Table(site).launch()
    person, other = table.host, site.member()
    person.signs_up("ann")
    room = Party(site, 1).url
    person.joins(room, "Ann")
    codes = [table.url[3:], room[3:], person.opens_chain(visibility="private")[3:]]
    person.invites(other)
    person.challenges(other)
    person.creates_relay()
    person.trains()
    person.looks()
    known = {
        "door": ["r"],
        "code": [*codes, "\0"],
        "turn_id": [site.rows(Turn)[-1].id],
        "chain_id": [site.rows(Chain)[-1].id],
        "game_id": sorted({site.rows(game)[-1].id for game in (Duel, Loop, Relay)}),
        "lobby_id": [table.match.lobby_id],
        "login": [other.login, "\0"],
        "game": ["soul"],
        "name": ["site.css"],
    }
    token = person.peeks("/train").form("Start training")[2]["csrf_token"]
    rules = sorted(site.app.url_map.iter_rules(), key=lambda rule: rule.endpoint.endswith(LAST))
    for rule in rules:
        for url in addresses(site.app, rule, known):
            for value in BAD_VALUES:
                site.app.extensions["limiter"].storage.reset()
                fields = dict.fromkeys(FIELDS.split(), value)
                if "POST" in rule.methods:
                    response = person.client.post(url, data=fields | {"csrf_token": token})
                else:
                    response = person.client.get(url, query_string=fields)
                assert response.status_code < 500, (url, value)


def addresses(app, rule, known):
    varied = max(rule.arguments, key=lambda name: len(known[name]), default=None)
    first = {name: known[name][0] for name in rule.arguments}
    with app.test_request_context():
        choices = [first | {varied: value} for value in known[varied]] if varied else [{}]
        return [url_for(rule.endpoint, **values) for values in choices]
