"""A thread for a member's table."""

import discord

from bot.present.words.names import one_line
from cogs.hall import require_permissions
from cogs.request import Answered, Request
from cogs.sender import SEND_ERRORS, Channels

TOO_MANY_THREADS = 160006


async def open_thread(request: Request, channels: Channels) -> discord.Thread:
    _, channel = request.language, request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Answered(_("I can't make a thread here. Use `/remi new` in another channel or post."))
    require_permissions(request, for_new_thread=True)
    try:
        return await channels.create_thread(parent, _("Remi with {name}", name=one_line(request.member.name)))
    except SEND_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.code == TOO_MANY_THREADS:
            raise Answered(_("This server has too many open threads. Close one, and try again.")) from error
        raise Answered(_("Discord refused the thread. Make one yourself, and use `/remi new` in it.")) from error
