"""Building a chain, link by link. These run inside a use case that holds the game's lock."""

from typing import Any, overload

from mnemosaic import clock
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
    chain, described = chain_of(turn), turn.described_by
    link = _append(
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
    if described and described.player_id and not described.is_hidden:
        write(described, fidelity=link.fidelity, points=link.points)
    # Otherwise a profile would tell the score to a describer, a partner or the other team.
    if not (chain.hides_points or described or chain.loop_id or chain.relay_id):
        month.count(link)


def add_house_link(chain: ChainRecord, slip_chance: float | None = None) -> None:
    task, prompt = chain.variant.task(chain.link_count + 1, chain.length), last_grid(chain)
    answer = house.house_answer(task, prompt, chain.level, rng, slip_chance or house.SLIP_CHANCE)
    fidelity = task.measure(prompt, answer)
    _append(chain, answer, None, task_name=task.name, fidelity=fidelity, created_at=clock.now())


def redo_house_link(turn: Turn) -> None:
    """With the house's usual care: its copy for this turn, which nobody may have seen yet."""
    link, target = chain_of(turn).links[turn.position - 1], turn.task.target(turn.prompt)
    link.grid = house.house_copy(target, turn.level, rng, house.SLIP_CHANCE)
    link.fidelity = turn.task.measure(turn.prompt, link.grid)


def reveal(chain: ChainRecord, at_least: int) -> None:
    while chain.link_count < at_least:
        add_house_link(chain)
    write(chain, state=ChainState.REVEALED, revealed_at=clock.now())


def _append(chain: ChainRecord, answer: Answer, player_id: int | None, **about: Any) -> LinkRecord:
    if isinstance(answer, Drawing):
        write(chain, original=answer.grid)
        answer = answer.title
    return chain.append(player_id=player_id, **_content(chain, answer, player_id), **about)


def _content(
    chain: ChainRecord, answer: Grid | Description | Title, player_id: int | None
) -> dict[str, Any]:
    if isinstance(answer, Grid):
        return {"grid": answer}
    if isinstance(answer, Title) and player_id is None:
        return {"grid": last_grid(chain), "description": "", "picture": deck.IDS[answer.text]}
    return {"grid": last_grid(chain), "description": answer.text}
