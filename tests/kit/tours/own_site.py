"""A site that its operator has made their own, with the longest texts that they may give it."""

from dataclasses import asdict

from mnemosaic.services.policy import Policy
from tests.kit.admins import make_admin, saves


def making_it_ones_own(site):
    admin, reader = make_admin(site.member("teacher")), site.guest()
    yield saves(admin, site_name="W" * 41)
    yield saves(
        admin,
        site_name="Ww" * 20,
        contact=f"{'w' * 100}@example.org",
        announcement="w" * 300,
        sign_ups="invited",
        has_public_chains="off",
        has_gallery="off",
    )
    admin.presses("Replace the link")
    admin.follows("Privacy")
    yield admin.presses("Save", privacy=f"Our own words.\n{'w' * 100}")
    yield reader.visits("/")
    reader.presses("Close")
    for path in ("/about", "/privacy", "/terms", "/signup"):
        yield reader.visits(path)
    yield admin.visits(f"{admin.creates_room().url}/screen")
    site.chooses(**asdict(Policy()))  # The next tour may walk the same site.
