"""A revealed chain's GIF, its link's preview, and the page that offers the two for sharing.

Each is found the way that the reveal is.
"""

from flask import Blueprint, Response, url_for

from mnemosaic.blueprints import chains, lobby_pages
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.rules.messages import _
from mnemosaic.services.chains import pictures, views
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.open_chain import finding
from mnemosaic.services.modes.room import reveal
from mnemosaic.web.access import public
from mnemosaic.web.assets import asset_url
from mnemosaic.web.htmx import go_to, is_htmx, page, reload_unless
from mnemosaic.web.sessions import visitor

bp = Blueprint("pictures", __name__)
DAY_SECONDS = 24 * 3600


@bp.get("/chains/<id:chain_id>/drift.<any(gif, png, html):kind>")
@public
def by_id(chain_id: int, kind: str) -> Response:
    return _picture(finding.find_by_id(chain_id, visitor()), kind)


@bp.get("/c/<code>/drift.<any(gif, png, html):kind>")
@public
def by_code(code: str, kind: str) -> Response:
    return _picture(chains.find_private(code), kind)


@bp.get("/r/<code>/<id:chain_id>/drift.<any(gif, png, html):kind>")
@public
def of_a_room(code: str, chain_id: int, kind: str) -> Response:
    lobby = lobby_pages.find(code)
    room = reveal.room_of_chain(lobby, chain_id)
    if room is None:
        return _picture(None, kind)
    room_url = url_for("rooms.last_reveal", code=lobby.code, launch=room.launch, _external=True)
    return _picture(next(each for each in room.chains if each.id == chain_id), kind, room_url)


def _picture(chain: Chain | None, kind: str, room_url: str | None = None) -> Response:
    if chain is None or chain.state is not ChainState.REVEALED:
        raise NotFound(_("There is no revealed chain at this address."))
    if chain.is_hidden:
        if kind == "png":
            return go_to(asset_url("preview.png"))
        raise NotFound(_("An admin has hidden this chain's drawing."))
    drawn = pictures.find(chain.id)
    if drawn is None:
        pictures.ask_for(chain.id)
    if drawn and kind != "html":
        headers = {"Cache-Control": f"private, max-age={DAY_SECONDS}"}
        headers["Content-Disposition"] = f"inline; filename=mnemosaic-{chain.id}.{kind}"
        return Response(getattr(drawn, kind), mimetype=f"image/{kind}", headers=headers)
    if kind == "png":  # Whatever unfurls a link will not wait.
        return go_to(asset_url("preview.png"))
    showing = "drawn" if drawn else "drawing"
    if is_htmx():
        return reload_unless(showing)
    response = page(
        "chains/share.html", chain=views.progress(chain), showing=showing, room_url=room_url
    )
    if kind == "gif":
        response.status_code = 202
        response.headers.update({"Refresh": "1", "Retry-After": "1"})
    return response
