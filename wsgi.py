"""The site for any WSGI server. Run at least one `mnemosaic worker` beside it."""

from mnemosaic.app import create_site

app = create_site()
