"""The operator's part in a test."""

from mnemosaic.services import accounts
from mnemosaic.services.moderation import actions


def make_admin(person):
    with person.site.app.app_context():
        actions.set_admin(accounts.find_member(person.login), True)
    return person


def saves(admin, on=None, **typed):
    """On /admin/site."""
    return admin.presses("Save", on=on or admin.visits("/admin/site"), **typed)


def reports(person, words, link="Report"):
    """From the page that they are on."""
    form = person.follows(link)
    choice = next(tag for tag in form.soup.select(".listed") if tag.bdi.text == words)
    assert person.presses("Report it", text=choice.input["value"]).heading == "Thank you"
