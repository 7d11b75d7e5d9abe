"""The `mnemosaic` command. A subcommand imports Flask only when it runs: `serve` never does."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from mnemosaic.config import SetupError, load_settings, unwrapped

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    metavar="FOLDER",
    help="Holds the SQLite database and the secret key.  [default: ~/.local/share/mnemosaic]",
)


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise click.ClickException(str(error)) from error


@click.group()
@click.version_option(package_name="mnemosaic")
def main() -> None:
    """Mnemosaic: a game of telephone played from memory."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@data_dir_option
@one_line_errors()
def serve(host: str, port: int, data_dir: Path | None) -> None:
    """Run the whole site: web server, workers and Redis."""
    from mnemosaic.cli.serving import serve

    serve(unwrapped(host), port, load_settings(data_dir))


@main.command()
@click.option(
    "--queue",
    "queues",
    multiple=True,
    type=click.Choice(["deadlines", "slow"]),
    help="Work on this queue only.  [default: both]",
)
@data_dir_option
@one_line_errors()
def worker(queues: tuple[str, ...], data_dir: Path | None) -> None:
    """Dispatch and run timers, beside a web server of your own."""
    from mnemosaic.app import create_migrated_app
    from mnemosaic.jobs.timers import QUEUES
    from mnemosaic.jobs.worker import work

    settings, queues = load_settings(data_dir), queues or QUEUES
    work(create_migrated_app(settings, playing=queues), settings.redis_url, queues)


@main.command()
@data_dir_option
@one_line_errors()
def migrate(data_dir: Path | None) -> None:
    """Bring the database up to date. `serve` and `worker` do so by themselves."""
    from mnemosaic.backups.upgrading import upgrade

    upgrade(load_settings(data_dir))


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@data_dir_option
@one_line_errors()
def backup(file: Path, data_dir: Path | None) -> None:
    """Save the database and the secret key in FILE, even while people play."""
    from mnemosaic.backups.noting import save_and_note

    click.echo(save_and_note(load_settings(data_dir, create=False), file))


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--force", is_flag=True, help="Replace what is there, and keep a copy of it.")
@click.option(
    "--longest-row",
    type=click.IntRange(1),
    metavar="MB",
    help="Take a longer row for damage.  [default: 32, or ten times the file]",
)
@data_dir_option
@one_line_errors()
def restore(file: Path, force: bool, data_dir: Path | None, longest_row: int | None = None) -> None:
    """Put back the backup in FILE, on either kind of database. Stop the site first."""
    from mnemosaic.backups.archive import MEGABYTE
    from mnemosaic.backups.restoring import restore

    settings, longest = load_settings(data_dir, create=False), (longest_row or 0) * MEGABYTE
    restore(settings, file, force=force, tell=click.echo, longest_row=longest or None)


@main.command()
@data_dir_option
def doctor(data_dir: Path | None) -> None:
    """Check the site and say how to mend each fault. It changes nothing."""
    from mnemosaic.doctor import examine

    if not examine(data_dir, tell=click.echo):
        raise click.exceptions.Exit(1)


@main.command()
@click.argument("game")
@click.option("--seed", type=int, required=True, help="The same seed plays the same match.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole transcript.")
def simulate(game: str, seed: int, as_json: bool) -> None:
    """Have bots play one match of GAME at the original pace, with no server."""
    from mnemosaic.cli.simulating import report
    from mnemosaic.rules.games import GAMES

    if game not in GAMES:
        raise click.BadParameter(f"choose from {', '.join(GAMES)}.", param_hint="GAME")
    click.echo(report(game, seed, as_json=as_json))


@main.command()
@click.argument("login", required=False)
@click.option("--revoke", is_flag=True, help="Take the role away instead.")
@data_dir_option
@one_line_errors()
def admin(login: str | None, revoke: bool, data_dir: Path | None) -> None:
    """Make the member LOGIN an admin, and list the admins."""
    from mnemosaic.cli.members import name_admin

    name_admin(load_settings(data_dir, create=False), login, not revoke)


@main.command()
@click.argument("way", required=False, type=click.Choice(["open", "invited", "closed"]))
@data_dir_option
@one_line_errors()
def sign_ups(way: str | None, data_dir: Path | None) -> None:
    """Say who may sign up, or change it. For the invited, print their link."""
    from mnemosaic.cli.members import set_sign_ups

    set_sign_ups(load_settings(data_dir, create=False), way)


@main.command()
@click.argument("login")
@data_dir_option
@one_line_errors()
def reset_link(login: str, data_dir: Path | None) -> None:
    """Print a one-time link by which the member LOGIN can choose a new password."""
    from mnemosaic.cli.members import print_reset_link

    print_reset_link(load_settings(data_dir, create=False), login)


@main.command()
@click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    default="~/.local/share/mnemosaic-demo",
    show_default=True,
    metavar="FOLDER",
    help="An empty or new folder.",
)
@one_line_errors()
def demo(data_dir: Path) -> None:
    """Fill a data folder of its own with games that the house has played."""
    from mnemosaic.demo import fill

    click.echo("The house is playing a few weeks of games...")
    login, password, pages = fill(data_dir)
    click.echo(f"Now run: mnemosaic serve --data-dir {shlex.quote(str(data_dir.expanduser()))}")
    click.echo(f"Log in as {login}, an admin, with the password {password}")
    click.echo("Its inbox, duels, loops and charts show only once you have logged in.")
    click.echo(f"A room and three matches: {' '.join(pages)}")
