"""Issuing codes, and finding what one leads to."""

from mnemosaic.models.base import db
from mnemosaic.models.codes import Code, CodeKind
from mnemosaic.rules.codes import draw_code, parse_code
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.chance import rng
from mnemosaic.services.errors import UnknownCode


def issue(kind: CodeKind) -> str:
    """A code that is taken breaks the primary key, and the transaction is tried again."""
    code = Code(letters=draw_code(rng), kind=kind)
    db.session.add(code)
    db.session.flush()
    return code.letters


def look_up(typed: str) -> Code:
    try:
        letters = parse_code(typed)
    except Refused as refusal:
        raise UnknownCode(str(refusal)) from refusal
    code = db.session.get(Code, letters)
    if code is None:
        raise UnknownCode(
            _("No game has the code {letters}. Check it with whoever sent it.", letters=letters)
        )
    return code
