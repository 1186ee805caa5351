"""What the host sets, in the environment or in a `.env` file in the working directory. The environment wins."""

import json
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, HttpUrl, IPvAnyAddress, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="REMI_",
        env_file=ENV_FILE,
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,  # the token may have been pasted into the wrong line
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    db: Path = Path("remi.db")
    discord_url: str | None = None  # an origin that stands in for Discord: a proxy, or a loopback test
    auto_move_seconds: int = Field(default=3, ge=0)  # the pause before an absent seat's turn is played
    tables_a_server: int = Field(default=500, ge=1)  # open at once; a tournament's are never refused
    tables_a_member: int = Field(default=50, ge=1)
    clicks_an_hour: int = Field(default=5000, ge=1)  # a member's, commands included
    shard_count: int = Field(default=1, ge=1)  # Discord asks for one shard for every 2500 servers
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()  # those that this process serves; all if empty
    restart_seconds: int = Field(default=0, ge=0, le=3600)  # after a crash, the least time between starts, a shard
    monitor_port: int | None = Field(default=None, ge=1, le=65535)  # for /health and /metrics
    monitor_host: IPvAnyAddress = IPv4Address("127.0.0.1")

    def __init__(self, **values: Any) -> None:
        super().__init__(_env_file_encoding=env_encoding(), **values)

    @property
    def solo_move_seconds(self) -> int:
        """The pause before a computer's turn where one person plays alone, unless the host has set the other."""
        return self.auto_move_seconds if "auto_move_seconds" in self.model_fields_set else 1

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, Any]) -> dict[str, Any]:
        """`docker --env-file` and Windows' `set` keep quotes and spaces. A blank value means the default."""
        tidied = {name: _unquote(value) if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("db")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError as error:
            raise ValueError(error) from error

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        return ids.replace(",", " ").split() if isinstance(ids, str) else ids

    @field_validator("shard_ids")
    @classmethod
    def _check_ids(cls, ids: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        count = info.data.get("shard_count", 1)
        if not all(0 <= shard < count for shard in ids):
            raise ValueError(f"with REMI_SHARD_COUNT={count}, shards go from 0 to {count - 1}")
        return tuple(sorted(set(ids)))

    @field_validator("discord_url")
    @classmethod
    def _check_origin(cls, url: str | None) -> str | None:
        return url and str(HttpUrl(url)).rstrip("/")


def env_encoding() -> str:
    """Windows PowerShell's `>` writes UTF-16."""
    return json.detect_encoding(ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"")


def _unquote(value: str) -> str:
    value = value.strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1].strip() if quoted else value
