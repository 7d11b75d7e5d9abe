"""The job that draws a chain's pictures."""

from mnemosaic.services.chains import pictures


def draw(chain_id: int) -> tuple[bytes, bytes] | None:
    if pictures.find(chain_id):
        return None
    from mnemosaic.jobs import drawing  # Pillow costs memory, which the other processes keep.

    frames = pictures.frames(chain_id)
    return drawing.gif(frames), drawing.png(frames)


def keep(chain_id: int, plan: tuple[bytes, bytes] | None) -> None:
    if plan:
        pictures.keep(chain_id, *plan)
