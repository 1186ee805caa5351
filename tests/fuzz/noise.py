"""Arbitrary input, and real input with a part of it changed, which gets further past the first check."""

from discord import AppCommandOptionType as Kind
from hypothesis import strategies as st

from tests.fuzz.world import Click, Command

AWKWARD = [*":.,=;-+^!&$~<>*#@ \n\0{}%'\"\\012a²٣ș🦊\u202e", "9" * 19, "9" * 40, "-1"]
WORDS = ["r7", "J", "draw", "take", "throw", "add", "close", "undo", "20:00", "mâine", "@everyone", "=1+1", "../"]
pieces = st.sampled_from(AWKWARD + WORDS)
texts = st.text(max_size=100) | st.lists(pieces, max_size=8).map("".join) | st.lists(pieces, max_size=8).map(" ".join)


@st.composite
def altered(draw, text):
    start = draw(st.integers(0, len(text)))
    return (text[:start] + draw(st.just("") | pieces) + text[start + draw(st.integers(0, 2)) :])[:100]


@st.composite
def clicks(draw, samples, actions):
    place, custom_id, values = draw(st.sampled_from(samples))
    version, _action, rest = custom_id.split(":", 2)
    table = ":".join(rest.split(":")[:2])
    custom_id = draw(
        st.just(custom_id)
        | altered(custom_id)
        | st.builds(f"{version}:{{}}:{rest}".format, st.sampled_from(actions))
        | st.builds(f"{version}:{{}}:{table}:{{}}".format, st.sampled_from(actions), texts)
        | texts
    )
    offered = st.sampled_from(values or [value for sample in samples for value in sample[2]])
    value = offered | offered.flatmap(altered) | texts
    return Click(place, custom_id[:100], draw(st.none() | st.lists(value, max_size=3) | value))


def commands(groups, places):
    """From what was registered with Discord, and within the bounds that Discord holds members to."""
    return st.one_of(
        st.builds(
            Command,
            st.integers(0, places - 1),
            st.just(f"{group['name']} {command['name']}"),
            st.fixed_dictionaries(
                {o["name"]: _value(o) for o in command.get("options", ()) if o.get("required")},
                optional={o["name"]: _value(o) for o in command.get("options", ()) if not o.get("required")},
            ),
            st.booleans(),
        )
        for group in groups
        for command in group["options"]
    )


def _value(option):
    if option.get("choices"):
        return st.sampled_from([choice["value"] for choice in option["choices"]])
    match Kind(option["type"]):
        case Kind.string:
            return texts.filter(str.strip).map(lambda text: text.strip()[: option.get("max_length")])
        case Kind.integer:
            return st.integers(option.get("min_value", -(2**53) + 1), option.get("max_value", 2**53 - 1))
        case Kind.boolean:
            return st.booleans()
        case Kind.user:
            return st.tuples(st.just("member"), st.integers(0, 5))
        case Kind.role:
            return st.just(("role", 0))
        case Kind.channel:
            return st.just(("channel", 0))
    raise AssertionError(f"no noise for {option}")


def either(first, second):
    """Half and half, however many alternatives each is made of."""
    return st.booleans().flatmap(lambda heads: first if heads else second)
