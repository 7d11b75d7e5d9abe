"""The commands that act on one member."""

from urllib.parse import urlencode

import click
from flask import Flask

from mnemosaic.app import create_migrated_app
from mnemosaic.config import Settings, SetupError
from mnemosaic.models.engine import snapshot
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import Player
from mnemosaic.services import logins, names
from mnemosaic.services.mail import tokens
from mnemosaic.services.moderation import actions
from mnemosaic.services.transaction import transaction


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
    if member is None:
        raise SetupError(f"No member has the login {typed}. They must sign up on the site first.")
    return member
