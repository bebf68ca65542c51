"""The address of an LLM server, in a form so narrow that no two parsers can disagree about its host."""

import re

ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9][\w.-]*|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?(?:/[\w./~@-]*)?",
    re.ASCII | re.IGNORECASE,
)


def checked_address(address: str) -> str:
    """The error does not repeat the address, which may hold a password."""
    found = ADDRESS.fullmatch(address.strip())
    if not found or int(found["port"] or 0) > 65_535:
        raise ValueError("write it like http://localhost:11434/v1, with no user name, password, key or query")
    return found[0].rstrip("/").removesuffix("/chat/completions")
