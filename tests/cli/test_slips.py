"""What hosts really write in `.env` and the environment."""

import os
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.configuration import checked_token, read_settings

TOKEN = "DISCORD_TOKEN=s3cret\n"


@pytest.fixture(autouse=True)
def bare_host(tmp_path, monkeypatch, discord):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("REMI_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("REMI_DISCORD_URL", discord.url)


def refusal(capsys):
    assert main([]) == 2
    output = "".join(capsys.readouterr())
    assert "s3cret" not in output and all(name.startswith(".env") for name in os.listdir())  # noqa: PTH208
    return output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("'DISCORD_TOKEN=s3cret' \n", "Line 1 of .env: The whole line is in quotes"),
        ('\n# mine\n\n"DISCORD_TOKEN=s3cret"', "Line 4 of .env: The whole line is in quotes"),
        ("DISCORD_TOKEN=<s3cret>", "DISCORD_TOKEN has < >"),
        ("DISCORD_TOKEN=<the token>", "DISCORD_TOKEN has < >"),
        ("DISCORD_TOKEN=“s3cret”", "stray quote"),
        ('DISCORD_TOKEN=s3cret"', "stray quote"),
        ("DISCORD_TOKEN=DISCORD_TOKEN=s3cret", "written twice"),
        ("DISCORD_TOKEN: s3cret", "form DISCORD_TOKEN=value"),
        ("set DISCORD_TOKEN=s3cret", "form DISCORD_TOKEN=value"),
        ('$env:DISCORD_TOKEN = "s3cret"', "form DISCORD_TOKEN=value"),
        (TOKEN + 'REMI_DB="club/jocuri.db', "Line 2 of .env: The quote in REMI_DB isn't closed"),
        (TOKEN + "REMI_DB='club/jocuri.db\nREMI_SHARD_COUNT=1", "Line 2 of .env: The quote in REMI_DB isn't closed"),
        (TOKEN + 'OTHER="a\nREMI_DB=jocuri.db\nMORE=b"', "Line 3 of .env: REMI_DB is inside a quote"),
        (TOKEN + 'REMI_DB=club/jocuri.db"', "REMI_DB has a stray quote"),
        (TOKEN + "REMI_DB=<jocuri.db>", "REMI_DB has < >"),
        (TOKEN + 'REMI_DB="C:\\remi\\new.db"', "inside double quotes"),
        (TOKEN + "REMI_DB=$HOME/remi.db", "variable that was not replaced"),
        (TOKEN + "REMI_DB=%APPDATA%\\remi.db", "variable that was not replaced"),
        (TOKEN + "REMI_DB=jocuri.db REMI_SHARD_COUNT=1", "another setting"),
        (TOKEN + "REMI_DATABASE=jocuri.db", "Did you mean REMI_DB?"),
        (TOKEN + "REMI_DB_PATH=jocuri.db", "Did you mean REMI_DB?"),
        (TOKEN + "REMI_SHARDS_COUNT=2", "Did you mean REMI_SHARD_COUNT?"),
    ],
)
def test_a_slip_in_the_file_is_named_and_nothing_is_made(text, words, encoding, capsys):
    Path(".env").write_text(text, encoding, newline="\r\n")
    assert words in refusal(capsys)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("DISCORD_TOKEN", "<s3cret>", "< >"),
        ("REMI_DB", '"club/jocuri.db', "stray quote"),
        ("REMI_DB", "jocuri.db # the club's", "a comment"),
        ("REMI_BD", "jocuri.db", "Did you mean REMI_DB?"),
    ],
)
def test_a_slip_in_the_environment_is_named_too(name, value, words, monkeypatch, capsys):
    Path(".env").write_text(TOKEN)
    monkeypatch.setenv(name, value)
    assert words in refusal(capsys)


def test_the_name_that_notepad_gives_the_file_is_noticed(capsys):
    Path(".env.txt").write_text(TOKEN)
    assert "named .env.txt" in refusal(capsys)


def test_comments_and_other_programs_settings_are_left_alone(monkeypatch):
    Path(".env").write_text(
        '# REMI_DB="old\nOLD_REMI_DB=x\nNOTE="REMI_DB is below"\nnot a setting\nREMI_VERSION=2\nREMI_SHARD_IDS\n'
        'KEY="two\nlines"\n\nexport remi_db = "Ana\'s club/jocuri #2.db" # ours\n' + TOKEN
    )
    Path("Ana's club").mkdir()
    Path("Ana's club/jocuri #2.db").touch()
    for name in ("REMI_PORT", "REMI_SERVICE_HOST", "REMI_SERVICE_PORT"):
        monkeypatch.setenv(name, "1")
    settings = read_settings()
    assert (checked_token(settings), settings.db) == ("s3cret", Path("Ana's club/jocuri #2.db"))


def test_the_example_file_has_no_slip():
    Path(".env").write_text((Path(__file__).parents[2] / ".env.example").read_text().replace("#REMI_", "REMI_"))
    assert read_settings().db == Path("remi.db")
