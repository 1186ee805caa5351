"""Whom the bot told Discord to notify."""


def pings(club, words, channel=None):
    """The members and roles of each message sent with these words. Only within a channel is their order sure."""
    path = f"/channels/{channel.id}/messages" if channel else "/messages"
    sent = (r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith(path))
    allowed = (body["allowed_mentions"] for body in sent if words in body["content"])
    return [{int(target) for kind in ("users", "roles") for target in mentions.get(kind, ())} for mentions in allowed]


def pinged(club, words=""):
    """The same in every channel, without the messages that notify nobody."""
    return [targets for targets in pings(club, words) if targets]
