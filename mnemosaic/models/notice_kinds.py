"""Every kind of notification: what it says, where it leads, and how far it goes to be heard."""

from dataclasses import dataclass
from enum import StrEnum

from mnemosaic.rules.messages import _


class NoticeKind(StrEnum):
    TURN = "turn"
    """The inbox lists the open turns themselves, and so keeps no notice of one."""
    RECALL = "recall"
    VOTE = "vote"
    REVEALED = "revealed"
    VERDICT = "verdict"
    LOOP_INVITATION = "loop_invitation"
    LOOP = "loop"
    LOOP_YOU_MISSED = "loop_you_missed"
    LOOP_THEY_MISSED = "loop_they_missed"
    DUEL_INVITATION = "duel_invitation"
    DUEL_TURN = "duel_turn"
    DUEL = "duel"
    RELAY = "relay"
    RELAY_BOT = "relay_bot"
    TEXT_HIDDEN = "text_hidden"
    DRAWING_HIDDEN = "drawing_hidden"
    NICKNAME_REPLACED = "nickname_replaced"
    LOGIN_REPLACED = "login_replaced"
    """The subject of these four is the admin's action."""
    MATCH_TURN = "match_turn"
    MATCH = "match"
    LEFT_OUT = "left_out"
    PUT_BACK = "put_back"
    PRIZE = "prize"


@dataclass(frozen=True)
class Kind:
    headline: str
    page: tuple[str, str]
    """A view, and the name of its argument that takes the subject."""
    asks: bool = False
    """It counts until it is withdrawn. Any other counts until it is read."""
    calls: bool = False
    """It is pushed, and mailed if it asks. Never an invitation, which anyone can cause at will."""


_CHAIN, _MATCH = ("chains.show", "chain_id"), ("matches.mine", "lobby_id")
_LOOP, _DUEL, _RELAY = ((f"{games}.show", "game_id") for games in ("loops", "duels", "relays"))
_MONTH = ("players.leaderboards", "month")
_ME = ("me.show", "notice")

KINDS = {
    NoticeKind.TURN: Kind(_("It is your turn"), ("turns.show", "turn_id"), asks=True, calls=True),
    NoticeKind.RECALL: Kind(
        _("Recall your copy, for double points"), _CHAIN, asks=True, calls=True
    ),
    NoticeKind.VOTE: Kind(_("Vote: who is the saboteur?"), _CHAIN, asks=True, calls=True),
    NoticeKind.REVEALED: Kind(_("Your chain is revealed"), _CHAIN, calls=True),
    NoticeKind.VERDICT: Kind(_("The vote is closed: see who it was"), _CHAIN, calls=True),
    NoticeKind.LOOP_INVITATION: Kind(_("You are invited to a loop"), _LOOP, asks=True),
    NoticeKind.LOOP: Kind(_("Your loop is over"), _LOOP),
    NoticeKind.LOOP_YOU_MISSED: Kind(_("You missed your turn, which ended your loop"), _LOOP),
    NoticeKind.LOOP_THEY_MISSED: Kind(
        _("Your partner missed their turn, which ended your loop"), _LOOP
    ),
    NoticeKind.DUEL_INVITATION: Kind(_("You are challenged to a duel"), _DUEL, asks=True),
    NoticeKind.DUEL_TURN: Kind(
        _("Your duel is on: play your mosaics"), _DUEL, asks=True, calls=True
    ),
    NoticeKind.DUEL: Kind(_("Your duel is over"), _DUEL),
    NoticeKind.RELAY: Kind(_("Your relay is over"), _RELAY),
    NoticeKind.RELAY_BOT: Kind(_("A bot played your turn in a relay"), _RELAY),
    NoticeKind.TEXT_HIDDEN: Kind(_("An admin has hidden what you wrote"), _ME),
    NoticeKind.DRAWING_HIDDEN: Kind(_("An admin has hidden your picture"), _ME),
    NoticeKind.NICKNAME_REPLACED: Kind(_("An admin has replaced your nickname"), _ME),
    NoticeKind.LOGIN_REPLACED: Kind(
        _("An admin has replaced your login. Log in with this one from now on"), _ME
    ),
    NoticeKind.MATCH_TURN: Kind(_("It is your move"), _MATCH, asks=True, calls=True),
    NoticeKind.MATCH: Kind(_("Your match is over"), _MATCH),
    NoticeKind.LEFT_OUT: Kind(_("An admin has left you out of the month's ranking"), _MONTH),
    NoticeKind.PUT_BACK: Kind(_("An admin has put you back in the month's ranking"), _MONTH),
    NoticeKind.PRIZE: Kind(_("You won a prize"), _MONTH),
}
OF_A_MONTH = tuple(kind for kind, its in KINDS.items() if its.page == _MONTH)
OF_A_CHAIN = tuple(kind for kind, its in KINDS.items() if its.page == _CHAIN)
