"""Which server, model and key a source means, and whether reports may go there."""

import os
import socket
from dataclasses import dataclass, field
from ipaddress import ip_address

from data_contracts.address import ADDRESS, checked_address
from data_contracts.errors import FactoryError
from data_contracts.policy import Role
from data_contracts.sources import LlmSource

URL_VARIABLE = "LABEL_FACTORY_LLM_URL"
MODEL_VARIABLE = "LABEL_FACTORY_LLM_MODEL"
KEY_VARIABLE = "LABEL_FACTORY_LLM_API_KEY"
CONNECT_SECONDS = 10
KEPT = "Nothing was published, and finished work is kept."


def is_loopback(host: str) -> bool:
    """By its spelling alone: what any other name resolves to can change between the check and the call."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def model_name(source: LlmSource) -> str:
    return source.model or _variable(MODEL_VARIABLE)


@dataclass(frozen=True)
class Server:
    url: str
    host: str
    port: int
    key_variable: str | None
    key: str = field(repr=False)

    @classmethod
    def of(cls, source: LlmSource, role: Role) -> "Server":
        """Makes no connection."""
        if not (address := source.url or _variable(URL_VARIABLE)):
            raise FactoryError(
                f"The policy's {role} is an LLM, and there is no default server. Set {URL_VARIABLE} to its address up "
                "to and including /v1, such as http://localhost:11434/v1, or use --policy standard."
            )
        try:
            url = checked_address(address)
        except ValueError as error:
            raise FactoryError(f"{URL_VARIABLE} is no server address: {error}.") from None
        parts = ADDRESS.fullmatch(url)
        assert parts
        host = parts["host"].lower().strip("[]")
        if not is_loopback(host) and host not in (named.lower().strip("[]") for named in source.send_reports_to):
            raise FactoryError(
                f"{host} is not a loopback address, and patient text would go to it. Nothing was sent. If it may, "
                f"write `send_reports_to: {host}` under `{role}:` in a policy file that extends this policy."
            )
        if not model_name(source):
            raise FactoryError(f"Name the {role}'s model: set {MODEL_VARIABLE}, or `model` in the policy.")
        # The environment's key belongs to the environment's server, and goes to no other unasked.
        key_variable = source.api_key_variable or (None if source.url else KEY_VARIABLE)
        key = _variable(key_variable) if key_variable else ""
        if source.api_key_variable and not key:
            raise FactoryError(f"The policy's {role} takes its key from {key_variable}, which is not set.")
        if not (key.isascii() and key.isprintable()):
            raise FactoryError(f"{key_variable} holds characters that no key has. Copy the key again.")
        return cls(
            url, host, int(parts["port"] or (443 if parts["scheme"].lower() == "https" else 80)), key_variable, key
        )

    def knock(self) -> None:
        """Opens a connection and sends nothing."""
        try:
            socket.create_connection((self.host, self.port), CONNECT_SECONDS).close()
        except (OSError, UnicodeError):
            raise self.down() from None

    def down(self) -> FactoryError:
        return FactoryError(
            f"The LLM server at {self.url} cannot be reached. {KEPT} Start it or correct the address, and run again. "
            "Proxies are not used."
        )

    def refusal(self, status: int) -> FactoryError | None:
        """The error for a status that every other call would get too."""
        if status in (401, 403):
            way_out = (
                f"Check the key in {self.key_variable}."
                if self.key_variable
                else f"It was sent no key: add `api_key_variable: {KEY_VARIABLE}` beside `url` in the policy."
            )
        elif status in (404, 405):
            way_out = "Check that the address ends in /v1, and that the server has a model of that name."
        elif status == 402:
            way_out = "Check the account's credit."
        elif 300 <= status < 400:
            way_out = "Reports never follow a redirect: give the final address."
        else:
            return None
        return FactoryError(f"The LLM server at {self.url} answered {status}. {KEPT} {way_out}")
