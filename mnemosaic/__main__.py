"""`python -m mnemosaic`, which is how `serve` starts its children."""

from mnemosaic.cli import main

main(prog_name="mnemosaic")
