"""Holds the database against what the players were told. Each check yields what is wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from sqlalchemy import select
from sqlalchemy.orm import Session

from bench.faults.drill import Record
from bench.faults.players import STAKE
from bench.faults.timeline import story_of
from mnemosaic.models.chains import Link
from mnemosaic.models.honours import MonthScore, Movement
from mnemosaic.models.invitations import Duel, InvitationState
from mnemosaic.models.matches import Contender, LoggedMove, Match
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import nonces

WELCOME_CREDITS = 100
COST_OF_AN_OUTAGE_SECONDS = 1.25
"""What the documentation promises."""


def copies_are_kept(session: Session, record: Record) -> Iterator[str]:
    turns = {turn.id: turn for turn in session.scalars(select(Turn))}
    links = {(link.chain_id, link.position): link for link in session.scalars(select(Link))}
    for turn_id, grid in record.company.acknowledged.items():
        turn = turns.get(turn_id)
        if turn is None or (turn.state, turn.answer_text) != (TurnState.SENT, grid):
            yield f"turn {turn_id} does not hold its copy"
        elif turn.chain_id:
            link = links.get((turn.chain_id, turn.position))
            if link is None or (link.player_id, str(link.grid)) != (turn.player_id, grid):
                yield f"the copy of turn {turn_id} is not in its chain"


def moves_are_kept_once(session: Session, record: Record) -> Iterator[str]:
    logged = session.scalars(select(LoggedMove).order_by(LoggedMove.id)).all()
    times = Counter(move.nonce for move in logged)
    # A move that changed nothing is not logged. Its seat remembers only the latest of those.
    idle = {each for seat in session.scalars(select(Contender)) for each in nonces._unlogged(seat)}
    later_idle: Counter[str] = Counter()
    for move in reversed(record.company.moves):
        is_idle = nonces._digest(move.nonce) in idle
        later_idle[move.url] += is_idle
        is_forgotten = later_idle[move.url] >= nonces.MOST_UNLOGGED - 1
        kept = times[move.nonce] + is_idle
        if kept > 1 or not (kept or is_forgotten):
            yield f"move {move.nonce} is kept {kept} times"
    for match in session.scalars(select(Match)):
        game, seed = GAMES[match.game_name], int(match.seed, 16)
        log = [(move.at_ms, move.seat, move.action) for move in logged if move.match_id == match.id]
        try:
            state = replay(
                game, seed, len(match.contenders), match.settings, log, match.state_at_ms
            )
        except Refused:
            state = None
        if state != game.load(match.state):
            yield f"the log of match {match.id} does not give its state"


def credits_are_paid_once(session: Session, record: Record) -> Iterator[str]:
    """Balances are worked out from the duels, so that a ledger cannot vouch for itself."""
    members = session.scalars(select(Player).where(Player.login.is_not(None))).all()
    due = dict.fromkeys((member.id for member in members), WELCOME_CREDITS)
    duels = session.scalars(select(Duel)).all()
    if len(duels) > record.company.challenges:
        yield f"{record.company.challenges} challenges made {len(duels)} duels"
    results = {}
    for duel in duels:
        if duel.state is InvitationState.INVITED:
            due[duel.sender_id] -= STAKE
        elif duel.state is InvitationState.PLAYING or duel.winner_id:
            for player in duel.players:
                due[player.id] += STAKE if player.id == duel.winner_id else -STAKE
        if duel.state is InvitationState.FINISHED:
            told = {None: "A draw", duel.sender_id: "You won", duel.recipient_id: "You lost"}
            results[duel.id] = told[duel.winner_id]
    for duel_id, result in record.company.results.items() - results.items():
        yield f"duel {duel_id} no longer ends with: {result}"
    for member in members:
        ledger = sum(session.scalars(select(Movement.amount).filter_by(player_id=member.id)))
        if not member.credits == ledger == due[member.id]:
            yield f"{member.login} has {member.credits} (ledger {ledger}), not {due[member.id]}"


def points_are_counted_once(session: Session, record: Record) -> Iterator[str]:
    """The month's totals decide its prizes."""
    excess: Counter[int | None] = Counter()
    for score in session.scalars(select(MonthScore)):
        excess[score.player_id] += score.points
    for link in session.scalars(select(Link).where(Link.is_counted)):
        excess[link.player_id] -= link.points or 0
    yield from (f"the month of player {who} is off by {n}" for who, n in excess.items() if n)


def no_turn_is_lost(session: Session, record: Record) -> Iterator[str]:
    """The drill's people never dawdle, so whatever ran out was the site's doing."""
    if record.company.missed_turns:
        yield f"{record.company.missed_turns} turns were over before their copy came"
    for turn in session.scalars(select(Turn).filter_by(state=TurnState.LAPSED)):
        yield story_of(turn, record)


def match_clocks_stand_still(session: Session, record: Record) -> Iterator[str]:
    made = {move.nonce: move for move in record.company.moves}
    by_match = defaultdict(list)
    for logged in session.scalars(select(LoggedMove).order_by(LoggedMove.id)):
        if logged.nonce in made:
            by_match[logged.match_id].append((made[logged.nonce], logged.at_ms / 1000))
    for match_id, moves in by_match.items():
        for (before, then), (after, now) in pairwise(moves):
            down = sum(
                end - start - COST_OF_AN_OUTAGE_SECONDS
                for start, end in record.long_outages
                if before.answered_at < start and end < after.answered_at
            )
            if down and now - then > after.answered_at - before.sent_at - down:
                yield f"the clock of match {match_id} ran for {now - then:.1f} s across an outage"


def nothing_is_refused(session: Session, record: Record) -> Iterator[str]:
    """A form that is sent again must still be good. Only the rules may refuse a random move."""
    for what, times in record.company.tally.errors.items():
        if ": 4" in what and what != "move: 422":
            yield f"{what}, {times} times"


CHECKS = (
    copies_are_kept,
    moves_are_kept_once,
    credits_are_paid_once,
    points_are_counted_once,
    no_turn_is_lost,
    match_clocks_stand_still,
    nothing_is_refused,
)


def audit(session: Session, record: Record) -> dict[str, list[str]]:
    return {check.__name__.replace("_", " "): list(check(session, record)) for check in CHECKS}
