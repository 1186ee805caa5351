"""Members who play by themselves.

They act only by commands and buttons, as people would. To know what is waiting for them they look at the bot's tables
and tournaments, and a computer player chooses their moves from their own seat's sight.
"""

import asyncio
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from discord import ActionRow
from simcord import ChannelHandle, Env, MemberActor

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.demo.simulator import channel_of
from bot.league.tournament.state import Stage, Status, Tournament
from bot.present.controls import Control, TableAction
from bot.services.application import Application
from bot.table import lobby
from bot.table.sight import Sight, sight
from bot.table.state import Motion, Table

STEP_SECONDS = 0.6  # between a draw and a throw, so that the others can follow
FINAL_STEP_SECONDS = 1.5  # time to read the commentary
JOIN_SECONDS = 3  # time for a lobby's opener to start with fewer
SCORES_SECONDS = 5  # time to read a score sheet


class Errand(NamedTuple):
    """Something that is waiting for a member."""

    member_id: int
    command: str | Control  # or a button
    options: Mapping[str, str] = {}
    occasion: Hashable = None  # each is tried once, so that a refusal holds nobody up
    seconds: float = STEP_SECONDS
    seen: Sight | None = None  # if they are to move


class Members:
    """The first of them is the visitor's own, who answers what is asked of them but volunteers for nothing."""

    def __init__(self, env: Env, app: Application, everybody: Sequence[MemberActor]) -> None:
        self.are_playing = True
        self._env, self._app, self._guild = env, app, everybody[0].guild
        self._actors = {member.id: member for member in everybody}
        self._tried: dict[Hashable, set[Hashable]] = {}
        self._since: dict[Hashable, tuple[Hashable, float]] = {}

    async def act(self, by_hand: Collection[int]) -> None:
        """At most one step at each table and tournament, by anybody but those whom the visitor is playing."""
        if not self.are_playing:
            return
        free = [member for member in self._actors if member not in by_hand]
        volunteers = [member for member in list(self._actors)[1:] if member in free]
        with self._env.time_context():
            tables = await self._app.tables.in_server(self._guild.id)
            cups = [await self._app.tournaments.get(id_) for id_ in await self._app.tournaments.live(self._guild.id)]
        finals = {cup.id for cup in cups if cup.final_round is not None}
        places = {("table", t.id): (t.channel_id, _at_table(t, volunteers, t.tournament in finals)) for t in tables}
        places |= {("tournament", t.id): (t.channel_id, _in_tournament(t, volunteers)) for t in cups}
        self._tried = {place: self._tried.get(place, set()) for place in places}
        self._since = {place: since for place, since in self._since.items() if place in places}
        for place, (channel_id, errands) in places.items():
            untried = (e for e in errands if e.member_id in free and _key(e) not in self._tried[place])
            if (errand := next(untried, None)) and self._is_due(place, errand):
                self._tried[place].add(_key(errand))
                await self._run(errand, channel_id)

    def _is_due(self, place: Hashable, errand: Errand) -> bool:
        now = self._env.now().timestamp()
        if place not in self._since or self._since[place][0] != _key(errand):
            self._since[place] = _key(errand), now
        return now - self._since[place][1] >= errand.seconds

    async def _run(self, errand: Errand, channel_id: int) -> None:
        actor, channel = self._actors[errand.member_id], channel_of(self._env, self._guild, channel_id)
        if isinstance(errand.command, Control):
            await _press(actor, channel, str(errand.command))
            return
        options = errand.options
        if errand.seen:
            decision = await asyncio.to_thread(decide, errand.seen.view, Level.NORMAL, match=errand.seen.match)
            # The visitor may have left this member in a turn that can't be finished.
            options = {"moves": "; ".join(map(str, decision.moves)) if decision else "reset"}
        await actor.slash(channel, errand.command, **options)


async def _press(actor: MemberActor, channel: ChannelHandle, custom_id: str) -> None:
    for message in reversed(channel.history(viewer=actor)):
        rows = (row for row in message.components if isinstance(row, ActionRow))
        if any(item.custom_id == custom_id for row in rows for item in row.children):
            await actor.click(message, custom_id=custom_id)
            return


def _key(errand: Errand) -> Hashable:
    return errand.member_id, errand.command, errand.occasion


def _in_tournament(tournament: Tournament, volunteers: Sequence[int]) -> Iterator[Errand]:
    if tournament.stage not in (Stage.SIGN_UP, Stage.CHECK_IN):
        return
    newcomers = [member for member in volunteers if tournament.find(member) is None]
    expected = (e.id for e in tournament.entrants if e.status in (Status.IN, Status.WAITING) and not e.confirmed)
    named, occasion = {"tournament": f"#{tournament.id}"}, (tournament.stage, tournament.due)
    for member in [*newcomers, *(expected if tournament.stage is Stage.CHECK_IN else ())]:
        yield Errand(member, "tournament join", named, occasion, seconds=0)


def _at_table(table: Table, volunteers: Sequence[int], is_final: bool) -> Iterator[Errand]:
    seated = {seat: p.member_id for seat, p in enumerate(table.players) if p.member_id and not p.left}
    unready = [member for seat, member in seated.items() if seat not in table.ready]
    if table.hand is None:
        yield from _in_lobby(table, unready, volunteers)
        return
    if table.is_solo:  # practice, which waits for the visitor to come back
        return
    if vote := table.vote:
        agree = "remi end" if vote.motion is Motion.END else Control(TableAction.AYE, table.id, detail=str(vote.number))
        undecided = (member for seat, member in seated.items() if seat not in (*vote.ayes, *vote.noes))
        yield from (Errand(member, agree, occasion=vote) for member in undecided)
    if table.paused:
        return
    if table.hand.ended:
        wait = STEP_SECONDS if table.ready else SCORES_SECONDS
        yield from (Errand(member, "remi start", occasion=len(table.hands), seconds=wait) for member in unready)
    elif table.offers is not None:
        yield from (Errand(member, "remi play", {"moves": "ready"}, ("pairs", table.turns)) for member in unready)
    elif table.mover in seated:
        seen, wait = sight(table, table.mover), FINAL_STEP_SECONDS if is_final else STEP_SECONDS
        yield Errand(seated[table.mover], "remi play", occasion=seen.revision, seconds=wait, seen=seen)


def _in_lobby(table: Table, unready: Sequence[int], volunteers: Sequence[int]) -> Iterator[Errand]:
    if table.tournament:
        yield from (Errand(member, "remi join", occasion=table.paused) for member in unready)
    elif expected := [member for member in (*table.lobby.kept, *table.invited) if table.find(member) is None]:
        yield from (Errand(member, "remi join") for member in expected)
    elif lobby.wants_players(table):
        yield from (Errand(m, "remi join", seconds=JOIN_SECONDS) for m in volunteers if table.find(m) is None)
    elif table.lobby.is_locked and (host := lobby.host(table)) and len(table.players) > 1:  # only its host may start
        yield Errand(host, "remi start", seconds=JOIN_SECONDS)
