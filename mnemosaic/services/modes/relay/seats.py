"""Filling a relay's seats. It begins when the last one is taken."""

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay, RelayState, Runner
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.topics import Ending
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.mosaic import combinations
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import relay as rules
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import timers, uptime
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.relay import mode
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction

MOST_FILLING = 5


def find(relay_id: int) -> Relay:
    relay = db.session.get(Relay, relay_id)
    if relay is None:
        raise NotFound(_("There is no relay at this address."))
    return relay


@transaction
def create(by: Player, level: Level, variant: Variant, team_size: int | None, nonce: str) -> Relay:
    if team_size is None or team_size not in rules.TEAM_SIZES:
        raise Refused(_("A team has 2, 3 or 4 players."))
    combinations.check_length(mode.MODE.name, variant, team_size * rules.LINKS_EACH)
    waiting = filling_with(lock(by))
    if same_form := next((relay for relay in waiting if nonce and relay.nonce == nonce), None):
        return same_form
    if len(waiting) >= MOST_FILLING:
        raise Refused(
            ngettext(
                "You are already waiting in {n} relay. Leave one first.",
                "You are already waiting in {n} relays. Leave one first.",
                MOST_FILLING,
            )
        )
    relay = Relay(
        level_number=level.number,
        variant_name=variant.name,
        team_size=team_size,
        closes_at=uptime.live_now() + rules.FILLING_TIME,
        nonce=nonce,
        created_at=clock.now(),
        runners=[Runner(team=0, player=by)],
    )
    db.session.add(relay)
    db.session.flush()
    timers.schedule_live(TimerKind.RELAY, relay.id, relay.closes_at)
    return relay


@transaction
def join(relay: Relay, player: Player, team: int | None) -> None:
    """A member who is on the other team changes sides."""
    own = lock(relay).runner(player)
    if own and own.team == team:
        return
    if not _is_filling(relay):
        raise Refused(_("It is too late to join: this relay is full, or its 72 hours are over."))
    if team is None or team not in (0, 1):
        raise Refused(_("Choose one of the two teams."))
    if len(relay.team(team)) == relay.team_size:
        raise Refused(_("That team is full. The other has a free seat."))
    if own:
        relay.runners.remove(own)
        db.session.flush()
    relay.runners.append(Runner(team=team, player=player))
    if len(relay.runners) == 2 * relay.team_size:
        mode.begin(relay)


@transaction
def leave(relay: Relay, player: Player) -> None:
    own = lock(relay).runner(player)
    if own and relay.state is RelayState.PLAYING:
        raise Refused(_("This relay has begun. A bot plays any turn that you miss."))
    if own and relay.state is RelayState.FILLING:
        relay.runners.remove(own)
        if not relay.runners:
            relay.state = RelayState.CANCELLED


def cancel_if_unfilled(relay_id: int) -> None:
    """The job of a relay's timer."""
    relay = lock(find(relay_id))
    if _is_filling(relay):
        timers.schedule_live(TimerKind.RELAY, relay.id, relay.closes_at)
    elif relay.state is RelayState.FILLING:
        relay.state = RelayState.CANCELLED
        news = Ending.UNFILLED
        notify((runner.player_id for runner in relay.runners), NoticeKind.RELAY, relay.id, news)


def filling_with(player: Player) -> list[Relay]:
    theirs = select(Relay).join(Runner).where(Runner.player_id == player.id)
    return list(db.session.scalars(theirs.where(Relay.state == RelayState.FILLING)))


def _is_filling(relay: Relay) -> bool:
    return relay.state is RelayState.FILLING and uptime.live_now() < relay.closes_at
