"""The game, bundled for the match runner."""

from functools import partial

from mnemosaic.rules import storage
from mnemosaic.rules.advent.actions import FIELDS, act, redo, words_in
from mnemosaic.rules.advent.bot.moves import move
from mnemosaic.rules.advent.result import TITLES, result
from mnemosaic.rules.advent.review import review
from mnemosaic.rules.advent.seeing import view
from mnemosaic.rules.advent.settings import read_settings
from mnemosaic.rules.advent.state import HEAVEN, HELL, SEATS, Realm, State
from mnemosaic.rules.advent.timeline import expire, start
from mnemosaic.rules.advent.transcript import transcript
from mnemosaic.rules.advent.views import View
from mnemosaic.rules.match import Game
from mnemosaic.rules.messages import _
from mnemosaic.rules.sides import Side

GAME: Game[State, View] = Game(
    name="advent",
    title=_("Advent of Language"),
    sizes=range(SEATS, SEATS + 1),
    version=1,
    read_settings=read_settings,
    start=start,
    act=act,
    fields=FIELDS,
    redo=redo,
    deadline=lambda state: state.ends_at,
    expire=expire,
    view=view,
    result=result,
    review=review,
    transcript=transcript,
    dump=storage.dump,
    load=partial(storage.load, State),
    bot=move,
    titles=TITLES,
    is_awaited=lambda view: view.is_awaited,
    sides=(
        Side(Realm.HEAVEN.value, len(HEAVEN), _("Deduce the objectives")),
        Side(Realm.HELL.value, len(HELL), _("Read them, and race"), is_veiled=True),
    ),
    has_chat=True,
    minutes=30,
    words_in=words_in,
)
