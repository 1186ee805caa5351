"""Slash commands in each member's own Discord language, from the same catalogues as everything else."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.present.language import language


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        # The slash keeps a name apart from the same word in a message; see bot/present/words/commands.py.
        mark = "/" if context.location in (Place.command_name, Place.group_name, Place.parameter_name) else ""
        translated = language(locale.value).wording(mark + string.message).removeprefix(mark)
        return None if translated == string.message else translated
