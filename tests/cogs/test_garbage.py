"""A busy bot sends over a hundred pictures a second, and none may be left for the garbage collector."""

import gc
import weakref

from discord.http import handle_message_parameters

from bot.present.controls import Control, TableAction
from bot.present.screens import Button, Document, Screen
from bot.services.workers import Worker
from cogs.delivery.layout import Painter
from cogs.delivery.strain import Strain


async def test_what_has_been_sent_is_freed_without_a_collection():
    rows = ((Button("Rack", Control(TableAction.RACK)),),)
    screen = Screen("Your turn", rows=rows, attachment=Document("rack.png", b"picture", "A rack"))
    gc.disable()
    try:
        layout = await Painter({}, Strain(Worker())).lay_out(screen, urgent=True)
        with handle_message_parameters(files=layout.files, view=layout.view) as sent:
            assert "Rack" in sent.multipart[0]["value"]
        picture, view = weakref.ref(layout.files[0].fp), weakref.ref(layout.view)
        del layout, sent
        assert (picture(), view()) == (None, None)
    finally:
        gc.enable()
