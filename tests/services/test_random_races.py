"""Random pairs of actions on one game, at the same instant. The seed fixes game and pairs."""

import os
from collections import Counter
from functools import partial
from itertools import count
from random import Random

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.invitations import Duel
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.matches import Contender, LoggedMove, Match
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay, Runner
from mnemosaic.models.rooms import Room
from mnemosaic.models.timers import Timer
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import views
from tests.kit.locks import close_races
from tests.kit.matches import Table
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.site import all_at_once
from tests.services.test_random_play import check_credits

PAIRS = int(os.environ.get("RACE_PAIRS", "20"))
SEED = int(os.environ.get("RACE_SEED", "1"))
COPY = "b..../...../...../...../....."


class Racers:
    def __init__(self, site, people, rng):
        self.site, self.people, self.rng = site, people, rng
        self.statuses = Counter()
        self.tokens = {
            person: person.peeks("/train").form("Start training")[2]["csrf_token"]
            for person in people
        }
        self.ids = dict(zip(people, (player.id for player in site.rows(Player)), strict=True))

    def post(self, person, url, **fields):
        data = {"csrf_token": self.tokens[person], **fields}
        return partial(person.client.post, url, data=data)

    def turns(self):
        people = {number: person for person, number in self.ids.items()}
        for turn in self.site.rows(Turn, Turn.state.in_(OPEN_STATES)):
            steps = ["ready"] * 2 if turn.state == "assigned" else ["send"] * 4 + ["draft"]
            for step in steps:
                yield self.post(people[turn.player_id], f"/turns/{turn.id}/{step}", grid=COPY)

    def race(self, actions):
        with close_races(self.site):
            for _ in range(PAIRS):
                self.site.advance(seconds=self.rng.choice([0] * 6 + [2] * 5 + [20]), workers=False)
                pair = self.rng.choices([*actions(), *self.turns(), self.site.work], k=2)
                for answer in filter(None, all_at_once(pair)):
                    assert answer.status_code < 500, pair
                    self.statuses[answer.status_code] += 1
                check_lobbies(self.site)
                check_matches(self.site)
                check_chains(self.site)
                check_relays(self.site)
                check_credits(self.site)
        assert self.site.rows(Timer, Timer.failures > 0) == []
        assert self.statuses[200] + self.statuses[303] > PAIRS // 2, "most were only refused"


def check_lobbies(site):
    for lobby in site.rows(Lobby):
        seats = site.rows(Seat, Seat.lobby_id == lobby.id)
        people = [seat for seat in seats if seat.is_in and not seat.is_house]
        game, hosts = GAMES.get(lobby.game), sum(seat.is_host for seat in seats)
        assert sum(seat.state == "seated" for seat in seats) <= (max(game.sizes) if game else 8)
        # A new host would learn that a veiled one has left.
        may_lack_one = game and game.sides and lobby.state != "open"
        assert hosts == min(len(people), 1) or (may_lack_one and hosts == 0)
        assert len({seat.name for seat in seats}) == len(seats)
        rooms = site.rows(Room, Room.lobby_id == lobby.id)
        matches = site.rows(Match, Match.lobby_id == lobby.id)
        in_play = [room.stage != "over" for room in rooms] + [not m.ended_at for m in matches]
        assert len(in_play) == lobby.launches
        assert sum(in_play) == (lobby.state == "playing")


def check_matches(site):
    timed = {(timer.kind, timer.subject) for timer in site.rows(Timer)}
    with site.app.app_context():
        for match in db.session.scalars(select(Match)):
            game, seats, seed = GAMES[match.game_name], match.contenders, int(match.seed, 16)
            log, state = views.log(match), game.load(match.state)
            assert len(seats) in game.sizes
            assert replay(game, seed, len(seats), match.settings, log, match.state_at_ms) == state
            assert bool(match.ended_at) == bool(game.result(state))
            if not match.ended_at:
                assert ("match", match.id) in timed
                wakes = any(each.is_bot and each.bot_wakes_ms is not None for each in seats)
                assert ("bots", match.id) in timed or not wakes
                for each in seats:
                    assert each.player_id == each.seat.player_id
                    assert each.is_bot == (each.seat.is_house or not each.seat.is_in)


def check_chains(site):
    links, turns = site.rows(Link), site.rows(Turn)
    for chain in site.rows(Chain):
        positions = sorted(link.position for link in links if link.chain_id == chain.id)
        assert positions == list(range(1, chain.link_count + 1))
        held = [turn.position for turn in turns if turn.chain_id == chain.id and turn.is_open]
        assert held in ([], [chain.link_count + 1])
        assert chain.mode != "chain" or chain.is_reserved == bool(held)
    sent = [
        (t.chain_id, t.position, t.player_id) for t in turns if t.state == "sent" and t.chain_id
    ]
    assert sorted(sent) == sorted(
        (k.chain_id, k.position, k.player_id) for k in links if k.player_id
    )
    timed = {timer.subject for timer in site.rows(Timer, Timer.kind == "turn")}
    assert timed >= {turn.id for turn in turns if turn.is_open}


def check_relays(site):
    teams = Counter((runner.relay_id, runner.team) for runner in site.rows(Runner))
    for relay in site.rows(Relay):
        sizes = [teams[relay.id, 0], teams[relay.id, 1]]
        assert max(sizes) <= 2
        assert (sizes == [2, 2]) == (relay.state in ("playing", "finished"))


def test_five_returning_guests_get_one_last_seat(site):
    party, guests = Party(site, 1, houses=6), [site.guest(f"Guest {n}") for n in range(5)]
    for guest in guests:
        guest.visits(party.url)
    with close_races(site):
        pages = all_at_once(partial(guest.presses, "Join") for guest in guests)
    assert sorted(page.heading for page in pages) == ["The lobby"] + ["This room is full"] * 4
    assert len(site.rows(Seat)) == 8
    party.launch()


def test_a_room_stays_whole(site):
    party, rng = Party(site, 1, houses=5), Random(SEED)
    racers = Racers(site, [party.host, *(site.guest("Jo") for _ in range(3))], rng)

    def actions():
        seats, (lobby,) = site.rows(Seat), site.rows(Lobby)
        for person, number in racers.ids.items():
            post, url = partial(racers.post, person), party.url
            own = next((seat for seat in seats if seat.player_id == number), None)
            if own is None or not own.is_in:
                yield from [post(url)] * 3
                yield post(f"{url}/resume", key=rng.choice(seats).resume_key)
                continue
            yield rng.choice([post(f"{url}/leave"), partial(person.client.get, url)])
            if own.is_host and lobby.state == "open":
                yield from (post(f"{url}/house"), post(f"{url}/launch"))
                yield post(f"{url}/kick", seat=seats[-1].id if seats[-1].is_house else 0)
            elif own.is_host and lobby.state == "finished":
                yield from [post(f"{url}/rematch")] * 4

    racers.race(actions)
    assert site.rows(Turn, Turn.state == "sent", Turn.mode != "chain")


def a_move(match, number, rng):
    """What the house would do next in that seat, if anything."""
    game, memory, now = GAMES[match.game_name], {}, match.state_at_ms
    view = game.view(game.load(match.state), number)
    for _ in range(5):
        move = game.bot(memory, view, now, 1, rng)
        if move.action or move.wake_at is None:
            break
        memory, now = move.memory, move.wake_at
    return move.action


def test_a_match_stays_whole(site):
    game = list(GAMES)[SEED % len(GAMES)]
    table, rng, pairs_in_play = Table(site, game, people=2), Random(SEED), count(1)
    racers = Racers(site, [*table.people, site.guest("Jo")], rng)

    def actions():
        seats, (lobby,), url = site.rows(Seat), site.rows(Lobby), table.url
        if lobby.state == "playing":
            yield site.work
            if next(pairs_in_play) % 8 == 0:  # Whoever comes first then ends the match.
                site.advance(hours=3, workers=False)
        for person, number in racers.ids.items():
            post = partial(racers.post, person)
            own = next((seat for seat in seats if seat.player_id == number), None)
            if own is None or not own.is_in:
                moves_in = [post(f"{url}/resume", key=seat.resume_key) for seat in seats[:1]]
                yield rng.choice([post(url)] * 3 + moves_in)
                continue
            yield rng.choice([post(f"{url}/leave"), partial(person.client.get, url)])
            if lobby.state == "playing":
                match = table.match
                for each in site.rows(Contender, Contender.match_id == match.id):
                    if each.seat_id == own.id and (move := a_move(match, each.number, rng)):
                        yield from [post(f"{url}/act", **move, nonce=rng.getrandbits(64))] * 3
            elif own.is_host and lobby.state == "open":
                yield from (post(f"{url}/house"), *[post(f"{url}/launch")] * 3)
            elif own.is_host or not any(seat.is_host for seat in seats):
                yield from [post(f"{url}/rematch")] * 4

    racers.race(actions)
    nonces = [move.nonce for move in site.rows(LoggedMove, LoggedMove.nonce != "")]
    assert len(nonces) == len(set(nonces)) > 0


def test_chains_relays_and_stakes_stay_whole(site):
    rng = Random(SEED)
    racers = Racers(site, [earn(site.member(), 8, 4000) for _ in range(4)], rng)
    relay = racers.people[0].creates_relay(team_size=2).url

    def actions():
        one, other = rng.sample(racers.people, 2)
        yield racers.post(one, "/duels", opponent=other.login, level=1, stake=50)
        yield racers.post(one, "/play")
        for person in racers.people:
            yield racers.post(person, f"{relay}/join", team=rng.randrange(2))
            for duel in site.rows(Duel, Duel.recipient_id == racers.ids[person])[-1:]:
                steps = {"invited": ["accept", "call-off"], "playing": ["play"]}
                for step in steps.get(duel.state, []):
                    yield racers.post(person, f"/duels/{duel.id}/{step}")

    racers.race(actions)
    assert site.rows(Turn, Turn.state == "sent", Turn.mode != "chain")
