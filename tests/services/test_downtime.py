from datetime import timedelta

from mnemosaic import clock
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.timers import Timer
from mnemosaic.services import uptime


def test_a_turn_resumes_after_an_outage_with_the_time_that_it_had_left(site):
    person = site.guest()
    url = person.creates_chain().url
    mosaic = person.looks()
    site.advance(seconds=50)
    site.go_down(hours=2)
    # The site is taken to have been up until its heartbeat was missed, 1.25 s after the last.
    assert person.visits(url).seconds_left == 38.75
    assert person.sends(mosaic, after=38).figure("fidelity") == 1000


def test_a_turn_still_lapses_once_the_time_given_back_is_spent(site):
    site.guest().creates_chain()
    site.go_down(minutes=10)
    site.advance(seconds=28)
    assert site.rows(Chain)[0].state == "waiting"
    site.advance(seconds=1)
    assert site.rows(Chain)[0].state == "discarded"


def test_short_outages_in_a_row_cost_no_more_each_than_a_long_one(site):
    person = site.guest()
    url = person.creates_chain().url
    for _ in range(8):
        site.go_down(seconds=4)
    assert person.visits(url).seconds_left == 20


def test_a_heartbeat_that_is_a_quarter_of_a_second_late_is_no_outage(site):
    person = site.guest()
    url = person.creates_chain().url
    site.go_down(seconds=1.25)
    assert person.visits(url).seconds_left == 28.75


def test_a_timer_that_fires_while_the_clocks_are_held_rests_for_3_seconds(site):
    site.guest().creates_chain()
    site.advance(seconds=28)
    site.beat()
    site.now += timedelta(seconds=10)
    site.work()
    (timer,) = site.rows(Timer, Timer.kind == "turn")
    assert timer.due_at == site.now + timedelta(seconds=3)


def test_a_reveal_catches_up_and_is_not_postponed(site):
    person = site.guest()
    url = person.opens_chain()
    site.go_down(hours=49)
    assert len(person.visits(url).grids("copy")) == 3


def test_a_process_that_read_the_heartbeat_before_an_outage_learns_of_it(site):
    site.beat()
    with site.app.app_context():
        before = uptime.live_now()
    site.now += timedelta(minutes=10)
    site.beat()
    with site.app.app_context():
        assert uptime.live_now() - before == timedelta(seconds=1.25)


def test_a_copy_is_not_too_fast_for_having_been_painted_while_the_clocks_were_held(site):
    ann = site.guest()
    ann.visits("/")
    ann.presses("Play a link")
    site.beat()
    site.now += timedelta(seconds=2)
    mosaic = ann.looks(seconds=0)
    site.now += timedelta(seconds=20)
    ann.presses("Send", grid=mosaic)
    assert [link.flag for link in site.rows(Link)] == [None]


def test_a_stall_does_not_turn_back_a_clock_that_a_test_has_stopped(site, tmp_path, monkeypatch):
    (offset := tmp_path / "offset").write_text(f"0 {site.now.replace(year=2020).timestamp()}")
    monkeypatch.setattr(clock, "_OFFSET_FILE", str(offset))
    with site.app.app_context():
        uptime.beat()
        stopped_at = uptime.live_now()
        site.now += timedelta(seconds=5)
        assert uptime.live_now() == stopped_at
        uptime.beat()
        assert uptime.live_now() == stopped_at
