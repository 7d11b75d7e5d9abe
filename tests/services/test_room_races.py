from functools import partial

import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.rooms import Room
from mnemosaic.models.turns import Turn
from mnemosaic.services.turns import lifecycle
from tests.kit.locks import outsider
from tests.kit.party import Party
from tests.kit.people import forgetting
from tests.kit.site import all_at_once


def test_eight_copies_at_once_one_of_them_twice_make_eight_links_and_one_advance(site):
    party = Party(site, 8).launch()
    party.start_round()
    senders = [*party.people, party.host]
    all_at_once(partial(each.presses, "Send", on=each.page, grid=each.seen) for each in senders)
    assert len(site.rows(Link, Link.player_id.is_not(None))) == len(site.rows(Link)) == 8
    assert [turn.position for turn in site.rows(Turn, Turn.state == "assigned")] == [2] * 8


def test_of_two_guests_racing_for_seat_8_one_is_told_that_the_room_is_full(site):
    party, guests = Party(site, 7), [site.guest(), site.guest()]
    for guest in guests:
        guest.visits(party.url)
    pages = all_at_once(partial(guest.presses, "Join") for guest in guests)
    assert sorted(page.heading for page in pages) == ["The lobby", "This room is full"]


def test_a_launch_sent_several_times_at_once_makes_one_game(site):
    party = Party(site, 3)
    lobby = party.host.visits(party.url)
    all_at_once([partial(party.host.presses, "Launch", on=lobby)] * 4)
    assert (len(site.rows(Room)), len(site.rows(Turn))) == (1, 3)


def test_workers_and_visitors_ending_a_round_together_advance_it_once(site):
    party = Party(site, 4).launch()
    site.advance(seconds=15, workers=False)
    all_at_once([site.work, site.work, *(partial(p.visits, party.url) for p in party.people)])
    assert len(site.rows(Link)) == len(site.rows(Turn, Turn.state == "assigned")) == 4


def test_a_draft_that_races_its_players_leaving_never_changes_the_link(site):
    party = Party(site, 6).launch()
    party.start_round()
    leavers, actions = party.people[1:], []
    for person in leavers:
        _, send, fields = person.page.form("Send")
        draft = partial(person.client.post, send.replace("/send", "/draft"))
        draft(data=fields | {"grid": str(forgetting(person.seen))})
        actions.append(partial(draft, data=fields | {"grid": str(person.seen)}))
        actions.append(partial(person.client.post, f"{party.url}/leave", data=fields))
    assert {answer.status_code for answer in all_at_once(actions)} == {303}
    sent = {turn.player_id: turn.answer_text for turn in site.rows(Turn, Turn.state == "sent")}
    assert {link.player_id: str(link.grid) for link in site.rows(Link)} == sent
    assert len(sent) == len(leavers)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_send_is_refused_if_its_seat_moves_before_it_has_the_lock(site, monkeypatch):
    party, catch_up = Party(site, 3).launch(), lifecycle.catch_up
    party.start_round()
    site.member("heir")

    def move_first(turn, mode):
        with outsider(site) as other:
            heir = "(SELECT id FROM players WHERE login = 'heir')"
            for table in ("turns", "places", "seats"):
                other.execute(
                    f"UPDATE {table} SET player_id = {heir} WHERE player_id = %s", [turn.player_id]
                )
            other.commit()
        return catch_up(turn, mode)

    monkeypatch.setattr(lifecycle, "catch_up", move_first)
    _, send, fields = party.host.page.form("Send")
    party.host.client.post(send, data=fields | {"grid": str(party.host.seen)})
    assert [turn.state for turn in site.rows(Turn)] == ["shown"] * 3
    assert site.rows(Link) == []
