from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dealing import draw_deals
from mnemosaic.rules.advent.dictionary import common
from mnemosaic.rules.refusal import Refused
from tests.rules.advent.table import Table

DEALS = [deal for seed in range(20) for deal in draw_deals(seed)[:7]]


def vowels(tiles):
    return sum(tile in "AEIOU" for tile in tiles)


def test_hell_is_offered_three_buckets_of_four_different_pairs_and_one_is_rich_in_vowels():
    for deal in DEALS:
        assert [[len(option) for option in set(each)] for each in deal.buckets] == [[2] * 4] * 3
        assert all(map(vowels, deal.buckets[0]))


def test_tiles_come_at_a_word_games_frequencies():
    seen = Counter("".join(option for deal in DEALS for option in deal.buckets[1]))
    assert seen["E"] > 2 * seen["C"] > seen["T"] / 4 > 0
    assert seen["T"] > 2 * seen["Q"]


def test_heaven_is_offered_twelve_tiles_with_at_least_four_vowels():
    assert {len(deal.tiles) for deal in DEALS} == {12}
    assert min(vowels(deal.tiles) for deal in DEALS) == 4


def test_the_buckets_and_heavens_tiles_are_public():
    for seat in (0, 2, None):
        view = Table().view(seat)
        assert (view.buckets[0], view.tiles) == (("AT", "EE", "IN", "OO"), "AADEEILNORST")


def test_hell_gets_its_options_less_the_gift_when_the_round_ends():
    table = Table().draw_all()
    assert table.view(2).hand == ""
    assert table.close().view(2).hand == "ABCIT"


def test_an_options_sole_chooser_gets_it_twice_and_gives_away_one_copy():
    table = Table().draw_all().choose(2, "110", "R").choose(3, "010", "T").close()
    assert (table.view(2).hand, table.receipt(2).doubled) == ("AEEEEEI", ("EE",))
    table = Table().draw_all().choose(2, "030", "M").close()
    assert (table.view(2).hand, table.receipt(2).gift) == ("AAIMNNT", "M")


def test_hell_must_choose_from_every_bucket_and_give_one_of_this_rounds_tiles():
    table, chosen = Table.spelling(), {"bucket0": 1, "bucket1": 1, "bucket2": 2}
    assert table.refusal(2, "draw", bucket0=0, bucket1=4) == "Choose an option from bucket 2."
    for gift in ("", "A", "EE"):
        assert table.refusal(2, "draw", gift=gift, **chosen).endswith("chose: E, R, S, T.")


def test_heaven_gets_six_picks_a_gift_from_each_of_hell_and_a_blank():
    table = Table().draw_all().pick(1, range(4, 10)).choose(2, gift="T").choose(3, gift="b").close()
    assert [table.view(seat).hand for seat in (0, 1)] == ["AAAAABDEEIT?", "AAABEILNORT?"]
    assert table.receipt(0).gifts == "AAABT"


def test_heaven_picks_exactly_six_and_bans_only_a_letter_on_offer():
    four = {f"tile{place}": "on" for place in range(4)}
    assert Table().refusal(0, "draw", tile4="", tile12="on", **four) == "Pick 6 tiles: you have 4."
    assert "Ban one" in Table().refusal(0, "draw", tile4="E", tile5="I", ban="Z", **four)


def test_a_ban_voids_both_players_picks_but_no_gift_or_blank_and_lasts_a_round():
    table = Table().draw_all().pick(0, ban="A").close()
    for seat in (0, 1):
        assert (table.view(seat).hand, table.receipt(seat).voided) == ("AAAAADEEI?", "AA")
    assert table.draw_all().close().receipt(0).tiles == "AAAAAAADEEI?"


def test_tiles_keep_from_round_to_round():
    assert Table().draw_all().close().draw_all().close().view(2).hand == "AABBCCIITT"


@pytest.mark.parametrize("seed", range(4))
def test_tiles_are_conserved_under_random_play(seed):
    table, rng, words = Table(), Random(seed), common()
    table.state = GAME.start(seed, 7, {})
    spent = 0
    while not table.state.is_over:
        before = table.state
        for _ in range(60):
            seat = rng.randrange(7)
            view = table.view(seat)
            with suppress(Refused):
                if view.pending and rng.random() < 0.2:
                    table.do(seat, "withdraw", number=0, word=view.pending[0].word)
                elif (playable := words.spelled_from(view.hand)) and rng.random() < 0.7:
                    word = words.words[words.pick(playable, rng.choice)]
                    table.word(seat, word, rng.choice(view.objectives).letter)
                elif seat < 2:
                    table.pick(seat, rng.sample(range(12), 6), rng.choice(["", *view.tiles]))
                else:
                    table.choose(seat, rng.choices("0123", k=3), rng.choice("AEIO"))
        spent += check_the_books(before, table.close().state)
    assert spent > 30


def check_the_books(before, after):
    closed, spent = after.history[-1], 0
    for seat in range(7):
        held = Counter(before.hands[seat])
        spelled = Counter("".join(p.word for p in closed.plays if p.seat == seat and p.is_hit))
        blanks = Counter({"?": (spelled - held).total()})
        gained = Counter(closed.gains[seat].tiles if closed.gains else "")
        assert blanks <= held
        assert Counter(after.hands[seat]) == held - spelled - blanks + gained
        spent += spelled.total()
    gifts = Counter(gain.gift for gain in closed.gains[2:])
    for seat, gain in enumerate(closed.gains):
        draw, deal = before.plans[seat].draw, before.deal
        assert len(gain.tiles + gain.voided) == (12 if seat < 2 else 5 + 2 * len(gain.doubled))
        if draw and seat < 2:
            picks = Counter(deal.tiles[place] for place in draw.options)
            assert Counter(gain.tiles + gain.voided) == picks + gifts + Counter("?")
        elif draw:
            chosen = [deal.buckets[n][option] for n, option in enumerate(draw.options)]
            assert Counter(gain.tiles + draw.gift) == Counter("".join([*chosen, *gain.doubled]))
    return spent
