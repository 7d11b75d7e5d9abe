"""A duel from its challenge to its payout. Its lock is taken before its players' own."""

from mnemosaic.models.base import db
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.invitations import Duel, InvitationState, Offer
from mnemosaic.models.players import Player
from mnemosaic.models.reasons import Cause
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.topics import Ending
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import duel as rules
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import accounts, decency, inbox, timers, uptime
from mnemosaic.services.chance import rng
from mnemosaic.services.honours import credits
from mnemosaic.services.modes import excuses
from mnemosaic.services.modes.duel import views
from mnemosaic.services.modes.duel.scores import fidelities, final_scores, turns_of
from mnemosaic.services.modes.invitations import UNDER_WAY, Invitations, find_recipient
from mnemosaic.services.modes.offers import Offers
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import dealing, lifecycle
from mnemosaic.services.turns.mode import Mode, Setting


@transaction
def challenge(
    by: Player, login: str, level: Level, stake: int, nonce: str, *, is_rematch: bool = False
) -> Duel:
    """When both ask for a rematch, the second is led to the first's."""
    duel = _new_duel(lock(by), find_recipient(login, by), level, stake, nonce)
    if sent := INVITATIONS.already_sent(duel):
        return sent
    if is_rematch and (theirs := INVITATIONS.crossing(duel)):
        return theirs
    INVITATIONS.send(duel)
    _hold_stake(duel, by)
    return duel


@transaction
def offer(by: Player, level: Level, stake: int, nonce: str) -> None:
    """Nothing is held until someone accepts."""
    if lock(by).credits < stake:
        raise credits.too_dear(stake, by)
    terms = {"level_number": level.number, "variant_name": STANDARD.name, "stake": stake}
    OFFERS.make(Offer(sender_id=by.id, nonce=nonce, **terms))


def _from_offer(offer: Offer, recipient: Player) -> Duel:
    sender, stake = offer.sender, offer.stake or 0
    if sender.credits < stake:
        raise Refused(
            ngettext(
                "{name} no longer has the {n} credit for this stake.",
                "{name} no longer has the {n} credits for this stake.",
                stake,
                name=decency.shown(sender.nickname),
            )
        )
    duel = INVITATIONS.store(_new_duel(sender, recipient, offer.level, stake, nonce=""))
    _hold_stake(duel, sender)
    return duel


def _new_duel(sender: Player, recipient: Player, level: Level, stake: int, nonce: str) -> Duel:
    return Duel(
        sender_id=sender.id,
        recipient_id=recipient.id,
        level_number=level.number,
        variant_name=STANDARD.name,
        stake=stake,
        mosaics=[str(draw_original(level, STANDARD.first, rng)) for _ in range(rules.MOSAICS)],
        nonce=nonce,
    )


@transaction
def play(duel: Duel, player: Player) -> Turn | None:
    """The player's next mosaic, or the one that they are in. None if they have none to play."""
    _catch_up(duel)
    for turn in turns_of(duel, player):
        lifecycle.catch_up(turn, MODE)
        if turn.is_open:
            return turn
    played = len(fidelities(duel, player))
    if duel.state is not InvitationState.PLAYING or played == rules.MOSAICS or _is_late(duel):
        return None
    turn = dealing.assign(
        player,
        MODE,
        level=duel.level,
        variant=duel.variant,
        prompt=Grid.parse(duel.mosaics[played]),
        ready_time=duel.closes_at - uptime.live_now(),
    )
    turn.duel_id, turn.position = duel.id, played + 1
    return turn


def end_if_due(duel_id: int) -> None:
    """The job of a duel's timer, for accepting and then for playing."""
    duel = db.session.get_one(Duel, duel_id)
    _catch_up(duel)
    if duel.state in UNDER_WAY and not _is_late(duel):
        timers.schedule_live(TimerKind.DUEL, duel.id, duel.closes_at)


def _begin(duel: Duel) -> None:
    _hold_stake(duel, duel.recipient)
    duel.closes_at = uptime.live_now() + rules.PLAYING_TIME
    timers.schedule_live(TimerKind.DUEL, duel.id, duel.closes_at)
    due_at = uptime.on_the_calendar(duel.closes_at)
    for player in duel.players:
        other = duel.other_than(player)
        notify([player.id], NoticeKind.DUEL_TURN, duel.id, duel.label, other, due_at)


def _hold_stake(duel: Duel, player: Player) -> None:
    if duel.stake and accounts.are_linked(*duel.players):
        raise Refused(
            _("These two accounts were used in one browser, so they can only duel for 0.")
        )
    credits.move(player, -duel.stake, f"duel:{duel.id}:stake", Cause.STAKE.of(duel.id))


def _refund(duel: Duel, player: Player) -> None:
    credits.move(player, duel.stake, f"duel:{duel.id}:payout", Cause.REFUND.of(duel.id))


def _is_late(duel: Duel) -> bool:
    return uptime.live_now() >= duel.closes_at


def _open_turns(duel: Duel) -> list[Turn]:
    return [turn for player in duel.players for turn in turns_of(duel, player) if turn.is_open]


def _catch_up(duel: Duel) -> None:
    if not INVITATIONS.is_open(duel) and duel.state is InvitationState.PLAYING and _is_late(duel):
        now = uptime.live_now()
        for turn in _open_turns(duel):
            if lock(turn).is_open and turn.closes_at <= now:
                lifecycle.cut_off(turn, MODE, now)
        _decide_if_over(duel)


def _turn_ended(turn: Turn) -> None:
    duel = _duel_of(turn)
    if len(fidelities(duel, turn.player)) == rules.MOSAICS:
        inbox.withdraw(NoticeKind.DUEL_TURN, duel.id, turn.player_id)
    _decide_if_over(duel)


def _excused_late(turn: Turn) -> None:
    if _duel_of(turn).state is not InvitationState.PLAYING:
        excuses.let_stand(turn)


def _decide_if_over(duel: Duel) -> None:
    """As in a chain, a turn that was begun in time may finish: its clock must not lie."""
    have_finished = all(len(fidelities(duel, each)) == rules.MOSAICS for each in duel.players)
    is_over = have_finished or (_is_late(duel) and not _open_turns(duel))
    if is_over and duel.state is InvitationState.PLAYING:
        _decide(duel)


def _decide(duel: Duel) -> None:
    sides = final_scores(duel, *duel.players)
    was_played = rules.MOSAICS in map(len, sides)
    duel.state = InvitationState.FINISHED if was_played else InvitationState.UNPLAYED
    inbox.withdraw(NoticeKind.DUEL_TURN, duel.id)
    side = rules.winner(*sides)
    if side is None:
        for player in sorted(duel.players, key=lambda player: player.id):
            _refund(duel, player)
        INVITATIONS.tell_both(duel, Ending.DRAWN if was_played else Ending.UNFINISHED)
        return
    winner, loser = duel.players[side], duel.players[1 - side]
    duel.winner_id = winner.id
    credits.move(winner, 2 * duel.stake, f"duel:{duel.id}:payout", Cause.WIN.of(duel.id))
    notify([winner.id], NoticeKind.DUEL, duel.id, Ending.WON, loser)
    notify([loser.id], NoticeKind.DUEL, duel.id, Ending.LOST, winner)


def _duel_of(turn: Turn) -> Duel:
    return db.session.get_one(Duel, turn.duel_id)


MODE = Mode(
    name="duel",
    takes_blank=True,
    lock=lambda turn: _catch_up(_duel_of(turn)),
    turn_ended=_turn_ended,
    setting=lambda turn: Setting(
        _("duel, mosaic {number} of {total}", number=turn.position, total=rules.MOSAICS),
        is_link=False,
        shows_points=False,
        score="score",
    ),
    sequel=lambda turn: views.view(_duel_of(turn), turn.player),
    excused_late=_excused_late,
)

INVITATIONS = Invitations(
    noun="duel",
    table=Duel,
    timer=TimerKind.DUEL,
    invited=NoticeKind.DUEL_INVITATION,
    news=NoticeKind.DUEL,
    begin=_begin,
    cancelled=lambda duel: _refund(duel, duel.sender),
)
OFFERS = Offers(INVITATIONS, _from_offer)
