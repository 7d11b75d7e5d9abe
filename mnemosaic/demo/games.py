"""What the demo's players play: a little of everything."""

from collections.abc import Iterator
from itertools import cycle, islice, product

from mnemosaic.demo.cast import Cast
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.models.moderation import TextKind
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.combinations import variants_for
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.services.chance import rng
from mnemosaic.services.lobbies import door, hosting
from mnemosaic.services.matches import lobby_games, runner
from mnemosaic.services.moderation import actions, reports
from mnemosaic.services.modes import loop
from mnemosaic.services.modes.daily import mode as daily_mode
from mnemosaic.services.modes.duel import mode as duel
from mnemosaic.services.modes.open_chain import reservations, vote
from mnemosaic.services.modes.relay import seats as relay
from mnemosaic.services.modes.room import game as room_game
from mnemosaic.services.transaction import transaction


def chains(cast: Cast) -> None:
    """Each variant at each level, which gives everyone enough links to be ranked."""
    for number, (level, variant) in enumerate(product(LEVELS.values(), variants_for("chain"))):
        opener, *others = islice(cycle(cast.players), number, number + 7)
        first = reservations.create(opener, level, variant, is_public=True)
        chain_id = first.chain_id
        cast.play([first])
        for player in others:
            cast.play(
                filter(None, [reservations.play_this(player, db.session.get_one(Chain, chain_id))])
            )
        cast.run_timers()
        chain = db.session.get_one(Chain, chain_id)
        for link in list(chain.links) if chain.vote_closes_at else ():
            suspects = [other.position for other in chain.links if other is not link]
            vote.cast(chain, db.session.get_one(Player, link.player_id), rng.choice(suspects))


def daily(cast: Cast, players: list[Player]) -> None:
    cast.play([daily_mode.start(player) for player in players])


def between_members(cast: Cast) -> None:
    owl, fox, hare, lynx, *_ = cast.players
    contest = duel.challenge(owl, str(fox.login), LEVELS[2], 10, "")
    duel.INVITATIONS.accept(contest, fox)
    while turns := [turn for player in (owl, fox) if (turn := duel.play(contest, player))]:
        cast.play(turns)
    loop.INVITATIONS.accept(loop.invite(owl, str(hare.login), LEVELS[1], STANDARD, 6, ""), hare)
    race = relay.create(owl, LEVELS[1], STANDARD, 2, "")
    for player, team in ((fox, 0), (hare, 1), (lynx, 1)):
        relay.join(race, player, team)
    cast.play_all_that_waits()


def room(cast: Cast, people: int = 5, houses: int = 0, **chosen: str) -> str:
    host, *guests = cast.players[:people]
    lobby = hosting.create(room_game.GAME, room_game.GAME.read_settings(chosen), host, None, "")
    for guest in guests:
        door.join(lobby, guest, None)
    for _ in range(houses):
        hosting.add_house(lobby, host, None)
    hosting.launch(lobby, host, {})
    cast.play_all_that_waits()
    return f"/r/{lobby.code}/reveal"


def matches(cast: Cast) -> Iterator[str]:
    for game in lobby_games.MATCH_GAMES.values():
        lobby_id = hosting.play_the_house(game, {}, cast.players[0], None, "").id
        _hand_to_the_house(lobby_id)
        while (lobby := db.session.get_one(Lobby, lobby_id)).state is LobbyState.PLAYING:
            cast.wait(4)
            cast.run_timers()
        yield f"/m/{lobby.code}/review"


@transaction
def _hand_to_the_house(lobby_id: int) -> None:
    match = runner.latest_match(db.session.get_one(Lobby, lobby_id))
    for contender in match.contenders:
        lobby_games.seat_a_bot(contender)
    runner.set_bot_timer(match)


def still_open(cast: Cast) -> None:
    """Something for the visitor to do, as House Owl or as themselves."""
    owl, fox, hare, lynx, newt, *_ = cast.players
    for opener, level in ((owl, 1), (lynx, 1), (newt, 2)):
        cast.play([reservations.create(opener, LEVELS[level], STANDARD, is_public=True)])
    duel.challenge(lynx, str(owl.login), LEVELS[1], 0, "")
    loop.INVITATIONS.accept(loop.invite(owl, str(fox.login), LEVELS[2], STANDARD, 4, ""), fox)
    relay.create(hare, LEVELS[1], STANDARD, 2, "")
    reports.report(TextKind.NICKNAME, newt.id, newt.nickname, fox)
    actions.set_admin(owl, True)
