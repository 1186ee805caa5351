"""The page with a whole server beside it: its channels and threads, and its members to switch between.

Like simulator.py, this uses private names of simcord, and so do sidebar.css and sidebar.js.
"""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from simcord import ChannelHandle, Env, MemberActor, SetupError
from simcord.backend.access import can_access_channel

from bot.demo.members import Members
from bot.demo.simulator import Assets, Page, channel_of
from bot.present.language import ENGLISH

_ = ENGLISH


class Hint(NamedTuple):
    title: str
    channel: ChannelHandle
    command: str
    then: str


class ServerPage(Page):
    PARTS = (*Page.PARTS, "sidebar")

    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        people: Mapping[str, MemberActor],
        members: Members,
        hints: Sequence[Hint],
        assets: Assets,
        port: int,
    ) -> None:
        """`people` are named as the page lists them. It opens as the first."""
        super().__init__(env, channel, next(iter(people.values())), assets, port)
        self.viewers = tuple(people.values())
        self.members = members
        self._people, self.hints = people, hints
        self._visitor = self.viewers[0]

    def markup(self) -> str:
        people = "".join(f'<option value="{who.id}">{escape(name)}</option>' for name, who in self._people.items())
        hints = "".join(
            f'<li><b>{escape(hint.title)}</b> <button data-channel="{hint.channel.id}">{escape(hint.command)}</button>'
            f"{escape(hint.then)}</li>"
            for hint in self.hints
        )
        you_are, others, channels = _("You are"), _("The others play by themselves"), _("Channels")
        menu, try_this = _("Channels, members and things to try"), _("Try this")
        return f"""{super().markup()}
            <button id="open-sidebar" aria-label="{menu}" aria-controls="sidebar">☰</button>
            <aside id="sidebar">
              <label>{you_are} <select id="member">{people}</select></label>
              <label><input id="others-play" type="checkbox" role="switch"> {others}</label>
              <nav id="channels" aria-label="{channels}"></nav>
              <h2>{try_this}</h2><ul id="hints">{hints}</ul>
            </aside>"""

    async def meanwhile(self) -> None:
        by_hand = {page.viewer.id for page in self._pages.values() if page is not self._python}
        await self.members.act(by_hand or {self._visitor.id})

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A page that is reloaded comes back where it was."""
        return super()._open_page(viewer_id or self._visitor.id, target_id)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """The sidebar adds a channel to simcord's change of viewer, and its switch to a refresh."""
        if kind == "viewer":
            self._visitor, wanted = self._viewer(body.get("viewer_id")), str(body.get("channel_id"))
            channel = next((c for c in self._channels(self._visitor) if str(c.id) == wanted), None)
            if channel is None:
                raise SetupError("no such channel")
            self.channel, page.channel_id = channel, channel.id
        elif kind == "refresh" and "others_play" in body:
            self.members.are_playing = bool(body["others_play"])
        elif page.channel_id != self.channel.id:  # simcord knows of one channel, and another tab may have changed it
            self.channel = channel_of(self.env, page.viewer.guild, page.channel_id)
        return super()._prepare_action(page, kind, body)

    def _page_payload(self, page: Any) -> dict[str, Any]:
        channels = [self._listed(channel, page.viewer) for channel in self._channels(page.viewer)]
        return super()._page_payload(page) | {"server": {"channels": channels, "othersPlay": self.members.are_playing}}

    def _channels(self, viewer: MemberActor) -> list[ChannelHandle]:
        """Each is followed by its threads."""
        parents = (channel for channel in viewer.guild.channels.values() if not channel.is_thread)
        channels = (channel for parent in parents for channel in (parent, *parent.threads))
        return [channel for channel in channels if can_access_channel(self.env, channel.id, viewer)]

    def _listed(self, channel: ChannelHandle, viewer: MemberActor) -> dict[str, object]:
        seen = [m for m in self.env.backend.messages.get(channel.id, {}).values() if m.visible_to(viewer.id)]
        thread = self.env.backend.get_channel(channel.id).thread_metadata
        return {
            "id": str(channel.id),
            "name": channel.name,
            "isThread": channel.is_thread,
            "isArchived": bool(thread and thread.archived),
            "lastMessage": str(max((m.id for m in seen), default=0)),
            "lastPing": str(max((m.id for m in seen if viewer.id in m.ping_user_ids), default=0)),
        }
