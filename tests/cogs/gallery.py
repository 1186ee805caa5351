"""Other channels of a club's server, and what its members see of a mirror there."""

import discord

from tests.cogs.simulator import thread_handle

HIDDEN = discord.PermissionOverwrite(view_channel=False)
SHOWN = discord.PermissionOverwrite(view_channel=True)
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12


async def channel(club, name, only=None):
    """With `only`, a private channel for those people and the bot."""
    overwrites = {}
    if only is not None:
        overwrites = {club.guild.default_role: HIDDEN, club.env.bot.user: SHOWN} | {p.actor: SHOWN for p in only}
    made = club.guild.create_text_channel(name, overwrites=overwrites)
    await club.env.settle()
    return made


async def thread(club, parent, only=None):
    backend, kind = club.env.backend, PUBLIC_THREAD if only is None else PRIVATE_THREAD
    made = backend.create_thread(parent.id, "masa", club.env.bot.user.id, type=kind)
    for person in only or ():
        backend.add_thread_member(made.id, person.id)
    await club.env.settle()
    return thread_handle(club.env, club.guild, made.id)


async def watch(person, where, command="table", **given):
    result = await person.actor.slash(where, f"watch {command}", **given)
    assert result.acknowledged and result.response.flags.ephemeral
    return result.response.message


def mirrors(where):
    return [message for message in where.history() if message.content.startswith("📺")]


def mirror(where):
    (only,) = mirrors(where)
    return only


def requests_to(club, where, since=0):
    return [r.method for r in club.env.http_requests[since:] if r.path.startswith(f"/channels/{where.id}/messages")]


async def chat(person, where, lines=5):
    for _ in range(lines):
        await person.actor.send(where, "ce mână!")
