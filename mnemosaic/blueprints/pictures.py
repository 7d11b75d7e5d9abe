"""A revealed chain as a GIF, and as its link's preview. Each is found the way its reveal is."""

from flask import Blueprint, Response

from mnemosaic.blueprints import chains, lobby_pages
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.services.chains import pictures
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.open_chain import finding
from mnemosaic.services.modes.room import reveal
from mnemosaic.web.access import public
from mnemosaic.web.assets import asset_url
from mnemosaic.web.htmx import go_to, page
from mnemosaic.web.sessions import visitor

bp = Blueprint("pictures", __name__)
DAY_SECONDS = 24 * 3600


@bp.get("/chains/<id:chain_id>/drift.<any(gif, png):kind>")
@public
def by_id(chain_id: int, kind: str) -> Response:
    return _picture(finding.find_by_id(chain_id, visitor()), kind)


@bp.get("/c/<code>/drift.<any(gif, png):kind>")
@public
def by_code(code: str, kind: str) -> Response:
    return _picture(chains.find_private(code), kind)


@bp.get("/r/<code>/<id:chain_id>/drift.<any(gif, png):kind>")
@public
def of_a_room(code: str, chain_id: int, kind: str) -> Response:
    return _picture(reveal.chain_in(lobby_pages.find(code), chain_id), kind)


def _picture(chain: Chain | None, kind: str) -> Response:
    if chain is None or chain.state is not ChainState.REVEALED:
        raise NotFound("There is no revealed chain at this address.")
    drawn = pictures.find(chain.id)
    if drawn is None:
        pictures.ask_for(chain.id)
        if kind == "png":  # Whatever unfurls a link will not wait.
            return go_to(asset_url("preview.png"))
        response = page("chains/drawing.html", 202)
        response.headers.update({"Refresh": "1", "Retry-After": "1"})
        return response
    headers = {"Cache-Control": f"private, max-age={DAY_SECONDS}"}
    headers["Content-Disposition"] = f"inline; filename=mnemosaic-{chain.id}.{kind}"
    return Response(getattr(drawn, kind), mimetype=f"image/{kind}", headers=headers)
