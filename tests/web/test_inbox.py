def count(person):
    return person.visits("/").texts(".pill.waiting")


def test_your_turn_counts_until_it_is_played(site):
    person = site.guest()
    turn = person.creates_chain()
    assert count(person) == ["1 waiting"]
    person.follows("1 waiting")
    assert person.follows("It is your turn").url == turn.url
    person.plays()
    assert count(person) == []


def test_a_revealed_chain_counts_until_it_or_the_inbox_is_opened(site):
    first, second = site.guest(), site.guest()
    url = first.opens_chain()
    second.plays_a_link()
    site.advance(hours=48)
    assert count(first) == count(second) == ["1 waiting"]
    first.visits(url)
    second.visits("/inbox")
    assert count(first) == count(second) == []
    second.visits("/inbox")
    assert second.follows("Your chain is revealed").url == url


def test_an_offer_counts_until_it_is_taken_up_however_often_it_is_read(site):
    person = site.guest()
    person.opens_chain()
    site.advance(hours=24)
    person.visits("/inbox")
    assert count(person) == ["1 waiting"]
    assert "Nothing is waiting" in site.guest().visits("/inbox").text
