"""Every private name of simcord that the tests use."""

from contextlib import contextmanager
from copy import deepcopy
from weakref import WeakSet

import simcord
from simcord import _settlement, interactions


def hurry():
    """simcord waits 50 ms between looks at whether the bot has settled, and each time asks why every alarm sleeps."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001
    asleep = WeakSet()

    def is_parked(state, task, deadline):
        if task._fut_waiter in asleep and not task._fut_waiter.done():
            return True
        reason = _settlement._park_reason(state, task, deadline)
        if reason == "discord.ext.tasks loop interval":
            asleep.add(task._fut_waiter)
        return reason is not None

    def virtualize(state, tasks):
        _settlement._virtualize_recognized_waits(state, [task for task in tasks if task._fut_waiter not in asleep])

    simcord.env._is_parked, simcord.env._virtualize_recognized_waits = is_parked, virtualize


def emit_click(env, actor, message, custom_id, values=None):
    """A click that doesn't wait for the bot, and needn't match what the message shows now."""
    data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
    if values is not None:
        data["values"] = values
    return _emit(env, actor, message, 3, data)


def emit_form(env, actor, message, custom_id, text):
    """A form that needn't have been shown."""
    field = {"type": 18, "id": 1, "component": {"type": 4, "id": 2, "custom_id": "text", "value": text}}
    return _emit(env, actor, message, 5, {"custom_id": custom_id, "components": [field]})


def _emit(env, actor, message, kind, data):
    stored = env.backend.get_message(message.channel.id, message.id)
    record, payload = interactions.base_payload(
        env.backend, type=kind, channel_id=stored.channel_id, guild_id=actor.guild.id, user_id=actor.id, data=data
    )
    record.source_message_id = stored.id
    payload["message"] = dict(simcord.backend.serializers.message_payload(env.backend, stored))
    env.backend.emit("INTERACTION_CREATE", payload)
    return simcord.InteractionResult(env, record)


def hear_clicks(env, heard):
    """After settling, call `heard` with each click's payload and, by id, the rows of its message and of newer ones."""
    emit, settle, clicks = env.backend.emit, env._settle_internal, []

    def noting(event, payload, *args, **kwargs):
        if event == "INTERACTION_CREATE" and payload["type"] == 3:
            clicks.append(deepcopy(payload))
        return emit(event, payload, *args, **kwargs)

    async def settling(*args, **kwargs):
        await settle(*args, **kwargs)
        while clicks:
            click = clicks.pop()
            messages = env.backend.messages.get(int(click["channel_id"]), {})
            heard(
                click,
                {
                    str(id_): m.components
                    for id_, m in messages.items()
                    if id_ > int(click["id"]) or str(id_) == click["message"]["id"]
                },
            )

    env.backend.emit, env._settle_internal = noting, settling


def thread_handle(env, guild, thread_id):
    return simcord.ChannelHandle(env, guild, env.backend.get_channel(thread_id))


@contextmanager
def next_id(env, wanted):
    """What is made inside gets this id."""
    env.backend.snowflake = lambda: wanted
    yield
    del env.backend.snowflake


def file_bytes(env, url):
    return env.backend.cdn._blobs[url]


def set_locales(monkeypatch, locales):
    """Give members, by id, the language of their Discord."""
    plain = interactions.base_payload

    def localised(backend, **given):
        record, payload = plain(backend, **given)
        return record, payload | {"locale": locales.get(given["user_id"], payload["locale"])}

    monkeypatch.setattr(interactions, "base_payload", localised)


def forget_history(backend):
    backend.http_requests.clear()
    backend.transcript.clear()
    backend.cdn._blobs.clear()
