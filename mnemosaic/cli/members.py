"""The commands that act on one member, or let one in."""

from urllib.parse import urlencode

import click
from flask import Flask

from mnemosaic.app import create_migrated_app
from mnemosaic.config import Settings, SetupError
from mnemosaic.models.engine import snapshot
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import Player
from mnemosaic.services import logins, names, policy
from mnemosaic.services.mail import tokens
from mnemosaic.services.moderation import actions, site
from mnemosaic.services.transaction import transaction
from mnemosaic.web import sign_ups


def name_admin(settings: Settings, login: str | None, is_admin: bool) -> None:
    with _open(settings).app_context():
        if login:
            actions.set_admin(_find(login), is_admin)
        admins = [str(admin.login) for admin in actions.admins()]
    click.echo(f"Admins, who work at /admin: {', '.join(admins) or 'none'}.")


def print_reset_link(settings: Settings, login: str) -> None:
    with _open(settings).app_context():
        path = f"/reset?{urlencode({'token': _issue(_find(login))})}"
    click.echo(f"{settings.base_url or ''}{path}")
    where = "" if settings.base_url else " Put the site's address in front of it."
    click.echo(f"It works once, within 24 hours.{where}", err=True)


def set_sign_ups(settings: Settings, way: str | None) -> None:
    with _open(settings).app_context():
        if way:
            site.save(None, {"sign_ups": way})
        chosen, key = policy.current().sign_ups, sign_ups.key()
    if chosen == policy.SignUps.INVITED:
        click.echo(f"Sign-ups are by this link: {settings.base_url or ''}/signup?key={key}")
    else:
        click.echo(f"Sign-ups are {chosen}.")


def _open(settings: Settings) -> Flask:
    with snapshot(settings.database_url):  # A mistyped folder must not become a new site.
        pass
    return create_migrated_app(settings)


@transaction
def _issue(member: Player) -> str:
    actions.record(None, "made a reset link for", member)
    return tokens.issue(member, Purpose.RESET)


def _find(typed: str) -> Player:
    member = logins.find_account(names.normal_login(typed))
    if member is None and policy.current().sign_ups != policy.SignUps.OPEN:
        raise SetupError(
            f"No member has the login {typed}. They must sign up first, "
            "by the link that `mnemosaic sign-ups invited` prints."
        )
    if member is None:
        raise SetupError(f"No member has the login {typed}. They must sign up on the site first.")
    return member
