"""A finished match as plain data."""

from mnemosaic.rules.advent.state import POINTS, SEATS, Deal, Play, Round, State, realm_of
from mnemosaic.rules.advent.tiles import ALPHABET
from mnemosaic.rules.match import Json
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused


def transcript(state: State) -> Json:
    if not state.is_over:
        raise Refused(_("The transcript stays secret until the match is over."))
    return {
        "game": "advent",
        "realms": [realm_of(seat).value for seat in range(SEATS)],
        "codenames": list(state.codenames),
        "objectives": {
            letter: {"text": each.rule.text, "valid": each.valid, "invalid": each.invalid}
            for letter, each in zip(ALPHABET, state.objectives, strict=False)
        },
        "rounds": list(map(_round, state.deals, state.history)),
        "scores": list(state.totals),
    }


def _round(deal: Deal, past: Round) -> Json:
    return {
        "buckets": [list(bucket) for bucket in deal.buckets],
        "tiles": deal.tiles,
        "words": [_word(play) for play in past.plays],
        "received": [gain.tiles for gain in past.gains] or [""] * SEATS,
        "gifts": [gain.gift for gain in past.gains] or [""] * SEATS,
        "bans": [gain.ban for gain in past.gains] or [""] * SEATS,
    }


def _word(play: Play) -> Json:
    word = {"seat": play.seat, "word": play.word}
    if not play.is_hit:
        return {**word, "points": {}, "missed": play.objectives}
    return {**word, "points": {letter: POINTS[why] for letter, why in play.verdicts}}
