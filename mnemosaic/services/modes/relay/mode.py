"""A full relay's two chains, played side by side, and its result."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.relays import Relay, RelayState
from mnemosaic.models.topics import Ending
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.mosaic.awards import Award
from mnemosaic.rules.mosaic.modes import relay as rules
from mnemosaic.services import inbox
from mnemosaic.services.chains import links, views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes import excuses
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns import dealing
from mnemosaic.services.turns.mode import Mode, Setting


def begin(relay: Relay) -> None:
    relay.state = RelayState.PLAYING
    length = relay.team_size * rules.LINKS_EACH
    chains = [links.new_chain(MODE.name, relay.level, relay.variant, length) for _ in range(2)]
    chains[1].original = chains[0].original
    relay.chains = chains
    for chain in chains:
        _next_turn(relay, chain)


def team_score(chain: Chain) -> rules.TeamScore:
    left_out = excuses.links_left_out([chain])
    counted = [link for link in chain.links if (chain.id, link.position) not in left_out]
    fidelities = [link.fidelity if link.player_id else None for link in counted]
    return rules.team_score(views.final_fidelity(chain), fidelities)


def _next_turn(relay: Relay, chain: Chain) -> None:
    team = relay.team(relay.chains.index(chain))
    runner = team[rules.seat_for(chain.link_count + 1, relay.team_size)]
    dealing.assign_link(runner.player, MODE, chain, rules.TURN_TIME)


def _turn_ended(turn: Turn) -> None:
    relay, chain = _relay_of(turn), links.chain_of(turn)
    if turn.state is TurnState.SENT:
        links.add_link(turn)
    else:
        links.add_house_link(chain, None if turn.is_excused else house.WEAK_SLIP_CHANCE)
        inbox.withdraw(NoticeKind.RELAY_BOT, relay.id, turn.player_id)  # A second time is news too.
        notify([turn.player_id], NoticeKind.RELAY_BOT, relay.id, relay.label)
    if chain.link_count < chain.length:
        _next_turn(relay, chain)
    elif all(each.link_count == each.length for each in relay.chains):
        _finish(relay)


def _excused_late(turn: Turn) -> None:
    """The weak bot's copy is replaced, unless the next player has already looked at it."""
    chain = links.chain_of(turn)
    if _relay_of(turn).state is RelayState.FINISHED:
        excuses.let_stand(turn)
    elif chain.link_count == turn.position:
        after = select(Turn).where(Turn.chain == chain, Turn.position > turn.position)
        following = db.session.scalar(after)
        if following is None or lock(following).state is TurnState.ASSIGNED:
            links.redo_house_link(turn)
            if following:
                following.prompt = links.last_grid(chain)


def _finish(relay: Relay) -> None:
    relay.state = RelayState.FINISHED
    relay.winning_team = won = rules.winner(*map(team_score, relay.chains))
    for team, chain in enumerate(relay.chains):
        links.reveal(chain, at_least=chain.length)
        awards.conclude(chain)
        if team == won:
            awards.give(Award.RELAY_WON, chain, chain.player_ids)
        news = Ending.DRAWN if won is None else Ending.TEAM_WON if team == won else Ending.TEAM_LOST
        notify((each.player_id for each in relay.team(team)), NoticeKind.RELAY, relay.id, news)


def _relay_of(turn: Turn) -> Relay:
    return db.session.get_one(Relay, links.chain_of(turn).relay_id)


MODE = Mode(
    name="relay",
    takes_blank=False,
    lock=lambda turn: lock(_relay_of(turn)),
    turn_ended=_turn_ended,
    setting=lambda turn: Setting(
        _(
            "relay, link {number} of {total}",
            number=turn.position,
            total=links.chain_of(turn).length,
        )
    ),
    sequel=lambda turn: (_relay_of(turn).id, _relay_of(turn).state is RelayState.FINISHED),
    excused_late=_excused_late,
)
