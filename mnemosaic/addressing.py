"""Reading the addresses of servers and mailboxes, as people write them."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

import idna

_PLACE = re.compile(r"(\[[^\]/?@]+\]|[^\s/:?#@\[\]]*)(?::([0-9]{0,5}))?([/?].*)?")
_OPTION_WITH_SIGNS = re.compile(
    r"\?(?:\w+=[^&@]*&)*(?:password|passfile|user|username|host|options|service|ssl\w+|\w+_name)="
)
_PASSWORD_OPTION = re.compile(r"(?<=password=).*?(?=&(?:[a-z_]{4,}|db)=|$)")


@dataclass(frozen=True)
class ServerUrl:
    scheme: str
    user: str
    password: str = field(repr=False)
    host: str
    port: int | None
    tail: str = field(repr=False)
    """The path and the options."""

    def encoded(self) -> str:
        """In the one form that every library reads alike."""
        login = quote(self.user, safe="")
        if self.password:
            login += f":{quote(self.password, safe='')}"
        port = f":{self.port}" if self.port else ""
        return f"{self.scheme}://{login}{'@' if login else ''}{self.host}{port}{self.tail}"


def parse_url(url: str) -> ServerUrl:
    """The password may hold any sign, encoded or not. A ValueError quotes nothing of the URL.

    Libraries end a password at its first @, / or #, and then print the rest as a host or a port.
    """
    scheme, _, rest = url.partition("://")
    end = _end_of_login(scheme, rest)
    user, _, password = rest[: max(end, 0)].partition(":")
    if "/" in user:  # That @ is in the path.
        user, password, end = "", "", -1
    place = _PLACE.fullmatch(rest[end + 1 :])
    if not place or int(place[2] or 0) > 65535:
        raise ValueError("no host and port")
    tail = _PASSWORD_OPTION.sub(lambda found: quote(found[0], safe="%+"), place[3] or "")
    path, mark, query = tail.partition("?")
    return ServerUrl(
        scheme.lower(),
        _decoded(user),
        _decoded(password),
        place[1],
        int(place[2] or 0) or None,
        f"{path}{mark}{query.replace('@', '%40')}",
    )


def ascii_domain(domain: str) -> str:
    """By IDNA 2008, or a UnicodeError. Python's own codec turns straße into strasse."""
    if domain.isascii():  # Only the lengths are checked: names such as mail_1 are in use.
        return domain.lower().encode("idna").decode()
    return idna.encode(domain, uts46=True).decode()


def _end_of_login(scheme: str, rest: str) -> int:
    if options := _OPTION_WITH_SIGNS.search(rest):
        rest = rest[: options.start()]
    before_name = rest.rpartition("/")[0]
    if scheme.startswith("postgres") and "@" in before_name:  # The name may hold an @ too.
        rest = before_name
    return rest.rfind("@/" if scheme == "unix" else "@")


def _decoded(text: str) -> str:
    """A % that encodes no text stands for itself."""
    try:
        decoded = unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text
    return text if "\0" in decoded else decoded
