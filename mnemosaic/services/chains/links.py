"""Building a chain, link by link. These run inside a use case that holds the game's lock."""

from typing import Any, overload

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainRecord, ChainState, LinkRecord
from mnemosaic.models.records import write
from mnemosaic.models.turns import Turn, TurnRecord
from mnemosaic.rules.mosaic import combinations, deck, house
from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.drawing import Drawing, Title
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import Answer
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services.chance import rng
from mnemosaic.services.honours import month


def new_chain(mode: str, level: Level, variant: Variant, length: int) -> Chain:
    chain = blank_chain(mode, level, variant, length)
    db.session.add(chain)
    db.session.flush()
    return chain


def blank_chain(mode: str, level: Level, variant: Variant, length: int) -> Chain:
    """Not yet stored."""
    return Chain(**beginning(mode, level, variant, length))


def beginning(mode: str, level: Level, variant: Variant, length: int) -> dict[str, Any]:
    """What every chain starts with."""
    combinations.check_length(mode, variant, length)
    return {
        "mode": mode,
        "level_number": level.number,
        "variant_name": variant.name,
        "original": draw_original(level, variant.first, rng),
        "length": length,
        "created_at": clock.now(),
    }


@overload
def chain_of(turn: Turn) -> Chain: ...
@overload
def chain_of(turn: TurnRecord) -> ChainRecord: ...
def chain_of(turn: TurnRecord) -> ChainRecord:
    assert turn.chain is not None, f"a {turn.mode} turn has no chain"
    return turn.chain


def last_grid(chain: ChainRecord) -> Grid:
    """What the next link is measured against."""
    if chain.is_hidden:
        return deck.STAND_IN.grid
    return chain.links[-1].grid if chain.links else chain.original


def add_link(turn: TurnRecord) -> None:
    chain = chain_of(turn)
    link = _next_link(
        chain,
        turn.answer,
        player_id=turn.player_id,
        task_name=turn.task_name,
        fidelity=turn.fidelity,
        points=0 if turn.is_saboteur else turn.points,
        flag=turn.flag,
        is_sabotage=turn.is_saboteur,
        created_at=turn.ended_at,
    )
    if (described := turn.described_by) and described.player_id and not described.is_hidden:
        write(described, fidelity=link.fidelity, points=link.points)
    # A profile must not tell the score to a describer, a partner or the other team.
    is_secret = chain.hides_points or described or chain.loop_id or chain.relay_id
    _append(chain, link, is_counted=not is_secret and month.is_countable(link))
    if link.is_counted:
        month.add(link)


def add_house_link(chain: ChainRecord, slip_chance: float | None = None) -> None:
    task, prompt = chain.variant.task(chain.link_count + 1, chain.length), last_grid(chain)
    answer = house.house_answer(task, prompt, chain.level, rng, slip_chance or house.SLIP_CHANCE)
    made = {"fidelity": task.measure(prompt, answer), "created_at": clock.now()}
    _append(chain, _next_link(chain, answer, player_id=None, task_name=task.name, **made))


def redo_house_link(turn: Turn) -> None:
    """With the house's usual care: its copy for this turn, which nobody may have seen yet."""
    link, target = chain_of(turn).links[turn.position - 1], turn.task.target(turn.prompt)
    link.grid = house.house_copy(target, turn.level, rng, house.SLIP_CHANCE)
    link.fidelity = turn.task.measure(turn.prompt, link.grid)


def reveal(chain: ChainRecord, at_least: int) -> None:
    while chain.link_count < at_least:
        add_house_link(chain)
    write(chain, state=ChainState.REVEALED, revealed_at=clock.now())


def _next_link(
    chain: ChainRecord, answer: Answer, player_id: int | None, **about: Any
) -> LinkRecord:
    """Not yet stored."""
    if isinstance(answer, Drawing):
        write(chain, original=answer.grid)
        answer = answer.title
    place = {"chain_id": chain.id, "position": chain.link_count + 1, "player_id": player_id}
    return records.new(
        LinkRecord, chain=chain, **place, **_content(chain, answer, player_id), **about
    )


def _append(chain: ChainRecord, link: LinkRecord, *, is_counted: bool = False) -> None:
    records.store(link, is_counted=is_counted)
    write(chain, link_count=link.position)
    records.forget(chain, "links")


def _content(
    chain: ChainRecord, answer: Grid | Description | Title, player_id: int | None
) -> dict[str, Any]:
    if isinstance(answer, Grid):
        return {"grid": answer}
    if isinstance(answer, Title) and player_id is None:
        return {"grid": last_grid(chain), "description": "", "picture": deck.IDS[answer.text]}
    return {"grid": last_grid(chain), "description": answer.text}
