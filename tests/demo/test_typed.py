"""Commands that are typed out in the demo's message box."""

import re

from tests.cogs.club import shows
from tests.demo.visitor import visit

UNREADABLE = {
    "/": "There is no command",
    "/remi": "/remi needs one of: new, practice",
    "/remi practise": "Did you mean /remi practice?",
    "/xyz": "Type / to see them all",
    "/remi draw twice": "takes no options",
    "/remi throw": "needs tile",
    "/remi new hand:1": "has no option hand. It has:",
    "/remi new hands:1 hands:2": "hands is given twice",
    "/remi new hands:": "needs a value",
    "/remi new hands:two": "whole number, not “two”",
    "/remi new hands:0": "at least 1, not 0",
    "/remi new hands:999": "can be at most",
    "/remi practice level:genius": "level can't be “genius”. Choose from:",
    "/remi profile member:@Zed": "Choose from: ",
    "/tournament create final:maybe": "Choose from: True, False",
    f"/tournament create name:{'x' * 300}": "characters",
    "/settings show": "Switch to Mara first",
}


async def test_a_line_that_cannot_be_read_says_why_and_changes_nothing():
    async with visit() as visitor:
        before = visitor.text
        for line, reason in UNREADABLE.items():
            assert reason in await visitor.send(line)
        assert visitor.text == before


async def test_options_of_every_kind_arrive():
    async with visit() as visitor:
        await visitor.go("cups", "mara")
        await visitor.run(
            '  /Tournament  create "Cupa: Ștefan" start:tomorrow 20:30 assistance: no hands:+2 role:@players'
        )
        draft = visitor.sees[-1].content
        assert "Ștefan" in draft and "2 hands" in draft and "assistance" in draft.lower()
        assert f"<@&{visitor.page.channel.guild.roles['Players'].id}>" in draft
        await visitor.run("/moderate ban member:@Radu days:2 reason:no show")
        await visitor.run("/moderate bans")
        assert f"<@{visitor.page.viewers[5].id}>" in visitor.sees[-1].content and "no show" in visitor.sees[-1].content


async def test_the_commands_in_the_channels_topics_run():
    async with visit() as visitor:
        for name in visitor.channels:
            await visitor.go(name)
            for command in re.findall(r"/\w+ \w+", visitor.shown["channel"]["topic"] or ""):
                before = visitor.text
                await visitor.run(command)
                assert visitor.text != before
        assert visitor.sees and all(message.author.bot for message in visitor.sees)
        await visitor.go("practice")
        assert len([message for message in visitor.sees if shows(message, "rack.png")]) == 2
