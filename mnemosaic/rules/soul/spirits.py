"""The three spirits of each player. Any of them can be spent on Memory or on Time."""

from dataclasses import dataclass, replace

from mnemosaic.rules.messages import Listed, _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.settings import SECOND
from mnemosaic.rules.soul.state import Invocation, Peek, Phase, Power, State

PEEK_MS = 15 * SECOND
ATTUNED_PEEK_MS = 60 * SECOND


@dataclass(frozen=True)
class Spirit:
    name: str
    """As forms and states have it."""
    is_attuned: bool = False

    @property
    def title(self) -> str:
        return _TITLES[self.name]


SPIRITS = {
    spirit.name: spirit
    for spirit in (Spirit("Ember"), Spirit("Willow"), Spirit("Halcyon", is_attuned=True))
}
_TITLES = {
    # Translators: The name of a spirit: a glowing coal.
    "Ember": _("Ember"),
    # Translators: The name of a spirit: the tree.
    "Willow": _("Willow"),
    # Translators: The name of a spirit: the kingfisher of myth.
    "Halcyon": _("Halcyon"),
}


def spirits_left(state: State, seat: int) -> tuple[Spirit, ...]:
    spent = {each.spirit for each in state.invocations if each.seat == seat}
    return tuple(spirit for spirit in SPIRITS.values() if spirit.name not in spent)


def head_start_ms(state: State, seat: int) -> int:
    """In the round that is being studied or played."""
    for each in state.invocations:
        if (each.round, each.seat, each.power) == (state.number, seat, Power.TIME):
            is_attuned = SPIRITS[each.spirit].is_attuned
            return state.pace.attuned_head_start_ms if is_attuned else state.pace.head_start_ms
    return 0


def invoke_memory(state: State, seat: int, name: str, typed_id: str, now: int) -> State:
    """While changes are on show, the current criteria are those that they lead to."""
    spirit = _unspent(state, seat, name)
    ids = tuple(each.id for each in state.round.criteria)
    if not spirit.is_attuned:
        ids = tuple(each for each in ids if str(each) == typed_id.strip())
    if not ids:
        raise Refused(
            _("Choose one of the current criteria for {spirit} to show you.", spirit=spirit.title)
        )
    until = now + (ATTUNED_PEEK_MS if spirit.is_attuned else PEEK_MS)
    state = replace(state, peeks=(*state.peeks, Peek(seat, state.number, ids, until)))
    return _spend(state, seat, spirit, Power.MEMORY)


def invoke_time(state: State, seat: int, name: str) -> State:
    spirit = _unspent(state, seat, name)
    if state.phase is not Phase.STUDY:
        raise Refused(
            _("This round has begun. Invoke Time while the next one's changes are on show.")
        )
    if head_start_ms(state, seat):
        raise Refused(_("You already have a head start in this round."))
    return _spend(state, seat, spirit, Power.TIME)


def _unspent(state: State, seat: int, name: str) -> Spirit:
    spirit = SPIRITS.get(name.strip().title())
    if spirit is None:
        raise Refused(_("Name a spirit: {spirits}.", spirits=Listed(_TITLES.values(), "or")))
    if spirit not in spirits_left(state, seat):
        raise Refused(_("You have already invoked {spirit}.", spirit=spirit.title))
    return spirit


def _spend(state: State, seat: int, spirit: Spirit, power: Power) -> State:
    invocation = Invocation(state.number, seat, spirit.name, power)
    return replace(state, invocations=(*state.invocations, invocation))
