import os
from pathlib import Path

import pytest
from pydantic import ValidationError

from bot.settings import Settings


@pytest.fixture(autouse=True)
def bare_host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("REMI_", "DISCORD_")):
            monkeypatch.delenv(name)


def test_the_example_file_gives_the_defaults():
    defaults = Settings()
    Path(".env").write_text((Path(__file__).parents[1] / ".env.example").read_text().replace("#REMI_", "REMI_"))
    assert Settings(discord_url=None) == defaults


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["DISCORD_TOKEN=a.b", ' DISCORD_TOKEN = " a.b " ', "export DISCORD_TOKEN='a.b'"])
def test_the_env_file_is_read_however_it_was_written(line, encoding):
    Path(".env").write_bytes(f"{line}\r\nSOMETHING_ELSE=1\r\n".encode(encoding))
    assert Settings().token.get_secret_value() == "a.b"


def test_the_environment_wins_and_is_tidied_too(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=old")
    monkeypatch.setenv("DISCORD_TOKEN", '"new" ')
    monkeypatch.setenv("REMI_DB", " ")
    settings = Settings()
    assert (settings.token.get_secret_value(), settings.db) == ("new", Path("remi.db"))
    assert "new" not in repr(settings)


def test_paths_and_addresses_are_completed():
    settings = Settings(db="~/remi.db", discord_url="http://127.0.0.1:8080/")
    assert (settings.db, settings.discord_url) == (Path.home() / "remi.db", "http://127.0.0.1:8080")


def test_a_negative_pause_is_refused():
    with pytest.raises(ValidationError):
        Settings(auto_move_seconds=-1)
