"""An application with Activities enabled: Discord adds a command, and refuses a registration that leaves it out."""

from aiohttp import web
from simcord.http import router

from tests.loopback.server import LoopbackDiscord, json_reply

ENTRY_POINT = {"id": "77", "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2}
TRANSLATED = {"name_localizations": {"ro": "lansează"}}


def enable_activities(discord: LoopbackDiscord) -> list[dict]:
    """Returns the Entry Point commands that are sent back, as they come."""
    sent_back = []

    async def intercept(request: web.Request) -> web.Response | None:
        if not request.path.endswith(f"/applications/{discord.backend.application_id}/commands"):
            return None
        if request.method == "PUT":
            commands = await request.json()
            if not (kept := [command for command in commands if command.get("type") == 4]):
                return json_reply({"message": "The Entry Point command can't be removed here", "code": 50240}, 400)
            sent_back.extend(kept)
            others = [command for command in commands if command not in kept]
            router.dispatch(discord.backend, "PUT", request.match_info["path"], json=others)
        translations = TRANSLATED if request.query.get("with_localizations") == "true" else {}
        entry_point = (
            ENTRY_POINT | translations | {"application_id": str(discord.backend.application_id), "version": "1"}
        )
        return json_reply([entry_point, *discord.backend.commands.get(None, {}).values()])

    discord.interceptors.append(intercept)
    return sent_back
