"""The game, bundled for the match runner."""

from functools import partial

from mnemosaic.rules import storage
from mnemosaic.rules.match import Game
from mnemosaic.rules.messages import _
from mnemosaic.rules.soul.actions import FIELDS, act
from mnemosaic.rules.soul.bot.moves import move
from mnemosaic.rules.soul.result import TITLES, result
from mnemosaic.rules.soul.review import review
from mnemosaic.rules.soul.settings import read_settings
from mnemosaic.rules.soul.state import SEATS, State
from mnemosaic.rules.soul.timeline import deadline, expire, start
from mnemosaic.rules.soul.transcript import transcript
from mnemosaic.rules.soul.views import View, view

GAME: Game[State, View] = Game(
    name="soul",
    title=_("The Soul Remembers"),
    sizes=range(SEATS, SEATS + 1),
    version=1,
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
)
