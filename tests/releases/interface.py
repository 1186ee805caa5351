"""All that people and scripts outside may rely on, a fact a line, so that a later release can only add lines."""

import argparse

from bot.cli import parser
from bot.present.controls import VERSION
from bot.settings import Settings


def interface(club):
    (groups,) = [r.json for r in club.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")][:1]
    return sorted(
        {
            *(fact for group in groups for fact in _slash_facts("slash", group)),
            *_cli_facts("cli remi", parser()),
            *(f"setting {field.validation_alias or f'REMI_{name.upper()}'}" for name, field in _settings()),
            *(f"custom_id {VERSION}:{action}" for action in club.env.bot.cogs["Hall"].handlers),
        }
    )


def _settings():
    return Settings.model_fields.items()


def _slash_facts(path, part):
    path = f"{path} {part['name']}"
    options = part.get("options", ())
    if part["type"] > 2:
        bounds = (f" {key}={part[key]}" for key in ("min_value", "max_value", "max_length") if key in part)
        yield f"{path}: type={part['type']}{''.join(bounds)}"
    else:
        yield f"{path}: requires {[option['name'] for option in options if option.get('required')]}"
    yield from (f"{path}: {code}={name}" for code, name in part.get("name_localizations", {}).items())
    yield from (f"{path}: choice {choice['value']}" for choice in part.get("choices", ()))
    for option in options:
        yield from _slash_facts(path, option)


def _cli_facts(path, command):
    arguments = command._actions
    yield f"{path}: takes {[(a.metavar or a.dest) + (a.nargs or '') for a in arguments if _is_positional(a)]}"
    for argument in arguments:
        if isinstance(argument, argparse._SubParsersAction):
            for name, inner in argument.choices.items():
                yield from _cli_facts(f"{path} {name}", inner)
        else:
            yield from (f"{path} {flag}{'' if argument.nargs == 0 else ' VALUE'}" for flag in argument.option_strings)
            yield from (f"{path} {argument.dest}: choice {choice}" for choice in argument.choices or ())


def _is_positional(argument):
    return not argument.option_strings and not isinstance(argument, argparse._SubParsersAction)
