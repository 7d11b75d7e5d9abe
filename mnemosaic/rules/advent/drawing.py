"""The draw: what a seat may choose, and the tiles that it gains when the round ends."""

from collections.abc import Sequence

from mnemosaic.rules.advent.state import DRAWING, HEAVEN, HELL, Deal, Draw, Gain, State
from mnemosaic.rules.advent.tiles import BLANK, in_order
from mnemosaic.rules.advent.typed import capitals, one_letter
from mnemosaic.rules.dice import Dice
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

PICKS = 6


def draw(state: State, seat: int, action: Action) -> State:
    if state.round not in DRAWING:
        raise Refused(_("The last round has no draw."))
    chosen = (_read_heavens if seat in HEAVEN else _read_hells)(state.deal, action)
    if chosen == state.plans[seat].draw:
        return state
    return state.with_plan(seat, draw=chosen, has_confirmed=False)


def gains(state: State) -> tuple[Gain, ...]:
    """By seat."""
    if state.round not in DRAWING:
        return ()
    draws = [plan.draw or _random_draw(state, seat) for seat, plan in enumerate(state.plans)]
    return (
        *(_heavens_gain(state, seat, draws) for seat in HEAVEN),
        *(_hells_gain(state, seat, draws) for seat in HELL),
    )


def tiles_of(buckets: Sequence[Sequence[str]], options: Sequence[int]) -> str:
    return "".join(bucket[option] for bucket, option in zip(buckets, options, strict=True))


def _read_heavens(deal: Deal, action: Action) -> Draw:
    picks = tuple(place for place in range(len(deal.tiles)) if action.get(f"tile{place}"))
    if len(picks) != PICKS:
        raise Refused(_("Pick 6 tiles: you have {count}.", count=len(picks)))
    ban = capitals(action.get("ban", ""))
    refusal = _("Ban one of the letters on offer, or none.")
    return Draw(picks, ban=ban and one_letter(ban, deal.tiles, refusal))


def _read_hells(deal: Deal, action: Action) -> Draw:
    options = []
    for number, bucket in enumerate(deal.buckets):
        typed = action.get(f"bucket{number}", "").strip()
        if typed not in map(str, range(len(bucket))):
            raise Refused(_("Choose an option from bucket {number}.", number=number + 1))
        options.append(int(typed))
    tiles = tiles_of(deal.buckets, options)
    letters = ", ".join(sorted(set(tiles)))
    refusal = _("Give Heaven one of the tiles that you chose: {letters}.", letters=letters)
    return Draw(tuple(options), gift=one_letter(action.get("gift", ""), tiles, refusal))


def _random_draw(state: State, seat: int) -> Draw:
    deal, dice = state.deal, Dice(state.seed, f"draw/{state.round}/{seat}")
    if seat in HEAVEN:
        return Draw(tuple(dice.shuffled(range(len(deal.tiles)))[:PICKS]))
    options = tuple(dice.pick(range(len(bucket))) for bucket in deal.buckets)
    return Draw(options, gift=dice.pick(tiles_of(deal.buckets, options)))


def _heavens_gain(state: State, seat: int, draws: list[Draw]) -> Gain:
    """A ban voids both players' picks of its letter, and leaves the gifts alone."""
    bans = {draws[each].ban for each in HEAVEN}
    picks = [state.deal.tiles[place] for place in draws[seat].options]
    gifts = in_order("".join(draws[giver].gift for giver in HELL))
    return Gain(
        tiles=in_order("".join(tile for tile in picks if tile not in bans) + gifts + BLANK),
        was_random=state.plans[seat].draw is None,
        gifts=gifts,
        ban=draws[seat].ban,
        voided=in_order("".join(tile for tile in picks if tile in bans)),
    )


def _hells_gain(state: State, seat: int, draws: list[Draw]) -> Gain:
    """An option's sole chooser gets it twice. The gift costs one copy of its tile."""
    buckets, own = state.deal.buckets, draws[seat]
    doubled = tuple(
        buckets[number][option]
        for number, option in enumerate(own.options)
        if sum(draws[each].options[number] == option for each in HELL) == 1
    )
    tiles = tiles_of(buckets, own.options) + "".join(doubled)
    return Gain(
        tiles=in_order(tiles.replace(own.gift, "", 1)),
        was_random=state.plans[seat].draw is None,
        doubled=doubled,
        gift=own.gift,
    )
