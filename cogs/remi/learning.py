"""Help, the rules in force, and the lesson. All of it is private, and none of it changes a table."""

from functools import cached_property

from cachetools import TTLCache
from discord import app_commands

from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.learning.guide import GuideAction, guide_screen
from bot.present.learning.help import help_screen
from bot.present.learning.lesson import Lesson, LessonAction, LessonPanel, teach
from bot.present.learning.positions import LEARNER
from bot.present.learning.topics import TITLES
from bot.services.locks import Locks
from bot.table.arrangement import Arrangement
from bot.table.arranging import Order, Verb
from cogs.desk import Desk, command, handles
from cogs.request import Request

TOPICS = [app_commands.Choice(name=title, value=name) for name, title in TITLES.items()]


class LearningDesk(Desk):
    @cached_property
    def _arranged(self) -> TTLCache[int, dict[int, Arrangement]]:
        """Each learner's rack at their step, so that a tap counts even before the last one has been answered."""
        return TTLCache(10_000, 3600)

    @cached_property
    def _locks(self) -> Locks:
        return Locks()

    @command(N_("See what the bot can do"))
    async def help(self, request: Request) -> None:
        await request.send(help_screen(request.language))

    @command(N_("Read the rules in force here, with pictures"))
    @app_commands.describe(topic=N_("What to read about"))
    @app_commands.choices(topic=TOPICS)
    async def rules(self, request: Request, topic: str = "turn") -> None:
        await self._explain(request, topic)

    @command(N_("Learn remi in five minutes, in private"))
    async def learn(self, request: Request) -> None:
        await self._teach(request, Lesson.begin(1, request.member), Control(TableAction.RACK))

    @handles(GuideAction.TOPIC)
    async def on_topic(self, request: Request, control: Control) -> None:
        await self._explain(request, "".join(request.values))

    @handles(LessonAction.LESSON)
    async def on_lesson(self, request: Request, control: Control) -> None:
        async with self._locks[request.actor.id]:
            lesson, pressed = Lesson.resume(control, request.member, self._arranged.get(request.actor.id, {}))
            if pressed.action == TableAction.SORT:
                await self.preferences.set_rack_order(request.actor.id, pressed.choice(Order))
            await self._teach(request, lesson, pressed)

    async def _explain(self, request: Request, topic: str) -> None:
        table_id = self.tables.in_channel(request.channel_id)
        if table_id is None:
            rules = (await self.servers.get(request.guild_id)).rules
        else:
            rules = (await self.tables.get(table_id)).setup.rules
        await request.show(guide_screen(rules, topic, table_id is not None, request.language))

    async def _teach(self, request: Request, lesson: Lesson, pressed: Control) -> None:
        member = request.actor.id
        order, menus = await self.preferences.rack_order(member), await self.preferences.prefers_menus(member)
        lesson, screen = teach(LessonPanel.of(lesson, order, request.language, menus), pressed, request.values)
        only_picks = member in self._arranged and pressed.detail.startswith((Verb.PICK, Verb.UNPICK))
        self._arranged[member] = {lesson.number: lesson.table.arrangement(LEARNER)}
        await request.show(screen, keeps_picture=only_picks)
