"""Help, the rules in force, and the lesson. All of it is private, and none of it changes a table."""

from discord import app_commands

from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.learning.guide import GuideAction, guide_screen
from bot.present.learning.help import help_screen
from bot.present.learning.lesson import Lesson, LessonAction, LessonPanel, done_screen, farewell
from bot.present.learning.topics import TITLES
from bot.present.panel.exercise import Press
from bot.present.screens import Screen
from cogs.desk import command, handles
from cogs.remi.exercises import ExerciseDesk
from cogs.request import Request

TOPICS = [app_commands.Choice(name=title, value=name) for name, title in TITLES.items()]


class LearningDesk(ExerciseDesk):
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
        await self._teach(request, Lesson.begin(1, request.member), Press())

    @handles(GuideAction.TOPIC)
    async def on_topic(self, request: Request, control: Control) -> None:
        await self._explain(request, "".join(request.values))

    @handles(LessonAction.LESSON)
    async def on_lesson(self, request: Request, control: Control) -> None:
        lesson, press = Lesson.begin(control.subject, request.member), Press.read(control)
        if press.control.action != TableAction.NEXT:
            await self._teach(request, lesson, press)
        elif lesson.is_last:
            await self.show(request, Screen(farewell(request.language)))
        else:
            await self._teach(request, Lesson.begin(lesson.number + 1, request.member), Press())

    async def _explain(self, request: Request, topic: str) -> None:
        table_id = self.tables.in_channel(request.channel_id)
        if table_id is None:
            rules = (await self.servers.get(request.guild_id)).rules
        else:
            rules = (await self.tables.get(table_id)).setup.rules
        await request.show(guide_screen(rules, topic, table_id is not None, request.language))

    async def _teach(self, request: Request, lesson: Lesson, press: Press) -> None:
        async def praise(panel: LessonPanel) -> Screen:
            return done_screen(panel)

        await self.exercise(request, lesson, press, LessonPanel, praise)
