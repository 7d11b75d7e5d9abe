"""One room, several languages, and the names that the site makes."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.models.lobbies import Seat
from mnemosaic.rules import made_up
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, names, vocabulary
from tests.kit.languages import PSEUDO
from tests.kit.party import Party
from tests.kit.people import HTMX

pytestmark = pytest.mark.sqlite_by_default
pseudo = PSEUDO.catalogue.gettext


@pytest.fixture(autouse=True)
def offers_the_pseudo_language(monkeypatch):
    real = languages.get
    monkeypatch.setitem(languages.NAMES, "ru", "Pseudo")
    monkeypatch.setattr(languages, "get", lambda code: PSEUDO if code == "ru" else real(code))


def reads_pseudo(person):
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "ru"
    return person


def test_two_people_and_a_tv_each_read_their_own_language(site):
    party = Party(site, 2, houses=1)
    ann, bo = party.host, reads_pseudo(party.people[1])
    with ann.client.session_transaction() as session:
        session["tv_language"] = "ru"
    with bo.client.session_transaction() as session:
        session["tv_language"] = "en"

    assert ann.visits(party.url).texts(".seats bdi") == ["Ann", "Bo", "Owlbot"]
    assert bo.visits(party.url).texts(".seats bdi") == ["Ann", "Bo", pseudo("Owlbot")]
    tv = ann.peeks(f"{party.url}/screen")
    assert tv.heading == pseudo("Scan to join")
    assert bo.peeks(f"{party.url}/screen").heading == "Scan to join"
    assert ann.peeks("/tv").heading == pseudo("Type the lobby's code")

    bo.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    party.launch()
    polled = ann.peeks(tv.soup.select_one("[data-poll]")["hx-get"], headers=HTMX)
    assert polled.heading == f"{pseudo('Round')} 1 {pseudo('of')} 3"
    party.play_out(rounds=3)
    party.skip_show()
    reads_pseudo(bo)
    for person, own, other in [(ann, str, pseudo), (bo, pseudo, str), (ann, str, pseudo)]:
        text = person.visits(party.url).text
        for words in ("Owlbot", "Average points"):
            assert own(words) in text
            assert other(words) not in text


@pytest.mark.parametrize(
    "stored", ["The house", "The house 2", "Pugbot 12", "Former player", "(hidden by an admin)"]
)
def test_a_name_of_the_sites_own_is_stored_in_english_and_read_in_any_language(site, stored):
    with site.app.app_context():
        assert decency.shown(stored) == stored
        assert PSEUDO.text(decency.shown(stored)) == pseudo(stored)


def test_a_made_up_name_is_in_its_owners_language_and_the_same_for_all(site):
    host, newcomer = site.guest("Zyx"), reads_pseudo(site.guest())
    url = host.creates_room().url
    host.posts(f"{url}/names", made_up="yes")
    site.chooses(blocked_words="\n".join(map(pseudo, made_up.BEASTS[1:])))
    offered = newcomer.visits(url).values("value", of="input[@name='name'][@type='radio']")
    assert [name.split()[1] for name in offered] == [pseudo("Bee")] * 3

    newcomer.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    newcomer.posts(url, name=offered[1])
    site.chooses(made_up_names=True)
    stored = [seat.name for seat in site.rows(Seat)]
    assert stored[1] == offered[1]
    assert host.visits(url).texts(".seats bdi") == stored
    assert reads_pseudo(newcomer).visits(url).texts(".seats bdi") == stored


@pytest.mark.parametrize("own", ["The house", "Former player", "Owlbot"])
def test_nobody_poses_as_the_site_by_a_translated_name(own):
    with pytest.raises(Refused, match="Choose another nickname"):
        names.parse_nickname(f"{pseudo(own).upper()} 2")
    assert made_up.is_made_up(names.fit_to_seat(pseudo(own)))


def test_a_catalogue_orders_a_name_and_is_not_kept_for_it(tmp_path, monkeypatch):
    catalogue = Catalog("fr")
    catalogue.add("{thing} {animal}", "{animal}\u00a0{thing}", context="made-up name")
    for word, french in [(made_up.BEASTS[0], "Abeille"), (made_up.THINGS[1], "B" * 17)]:
        catalogue.add(word.parts[0], french, context=word.parts[3])
    (folder := tmp_path / "fr" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "messages.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(vocabulary, "CATALOGUES", tmp_path)

    made = vocabulary.Vocabulary(french := Language("fr", "fr")).made_up
    assert made[0] == "Abeille Amber"
    assert max(map(len, made)) == 24
    assert "catalogue" not in vars(french)


def test_a_login_may_be_typed_with_the_digits_of_any_keyboard():
    assert names.parse_login("sam\u0660\u06f4\u0967") == "sam041"
