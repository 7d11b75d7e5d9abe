"""Asking to be told."""

from tests.kit.pushing import pushing


def asking_to_be_told(site):
    with pushing(site) as service:
        person = site.guest("Ann")
        person.visits("/me")
        service.subscribes(person)
        yield person.page
        yield person.visits("/me")
        person.presses("Turn off")
        yield person.presses("Tell me of turns and reveals")
