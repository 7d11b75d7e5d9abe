"""The game, bundled for the match runner."""

from functools import partial

from mnemosaic.rules import storage
from mnemosaic.rules.match import Game
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.actions import FIELDS, act
from mnemosaic.rules.pathcat.bot.moves import move
from mnemosaic.rules.pathcat.result import TITLES, result
from mnemosaic.rules.pathcat.review import review
from mnemosaic.rules.pathcat.settings import read_settings
from mnemosaic.rules.pathcat.state import SEATS, State
from mnemosaic.rules.pathcat.timeline import deadline, expire, start
from mnemosaic.rules.pathcat.transcript import transcript
from mnemosaic.rules.pathcat.views import View, view

GAME: Game[State, View] = Game(
    name="pathcat",
    title=_("Path Cat"),
    sizes=range(SEATS, SEATS + 1),
    version=2,
    read_settings=read_settings,
    start=start,
    act=act,
    fields=FIELDS,
    deadline=deadline,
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
    has_chat=True,
)
