"""A finished match as plain data, for download."""

from mnemosaic.rules.match import Json
from mnemosaic.rules.soul.review import RoundReview, review
from mnemosaic.rules.soul.settings import DELAYED, INSTANT
from mnemosaic.rules.soul.state import Call, State


def transcript(state: State) -> Json:
    reviewed = review(state)
    return {
        "game": "soul",
        "pace": state.pace_name,
        "verdicts": DELAYED if state.has_delayed_verdicts else INSTANT,
        "lockout_ms": state.pace.lockout_ms,
        "rounds": [_round(each) for each in reviewed.rounds],
        "scores": list(reviewed.scores),
        "winner": reviewed.winner,
    }


def _round(played: RoundReview) -> Json:
    return {
        "criteria": {str(each.id): each.text for each in played.criteria},
        "changes": {str(each.id): each.text for each in played.changes},
        "board": [[str(cell.rune) for cell in row] for row in played.rows],
        "calls": [_call(each.call) for each in played.calls],
        "invocations": [
            {"seat": each.seat, "spirit": each.spirit, "power": each.power.value}
            for each in played.invocations
        ],
        "ending": played.ending.value,
        "tiebreaker": played.is_tiebreaker,
    }


def _call(call: Call) -> Json:
    return {
        "seat": call.seat,
        "at_ms": call.at,
        "cells": list(call.cells),
        "verdict": call.verdict.value,
        "failed": list(call.failed),
    }
