"""The words of a typed time, in Romanian and English, and their rewriting into one plain form."""

import re

from bot.folding import folded


def _numbered(*groups: str, first: int = 0) -> dict[str, int]:
    return {word: number for number, group in enumerate(groups, first) for word in group.split()}


DAYS_AHEAD = _numbered(
    "azi astazi today diseara deseara tonight", "maine miine tomorrow tommorow tomorow tmr tmrw", "poimaine poimiine"
)
TONIGHT = ("diseara", "deseara", "tonight")
WEEKDAYS = _numbered(
    "luni lunea lun monday mon",
    "marti martea tuesday tue tues",
    "miercuri miercurea mie wednesday wed weds",
    "joi joia thursday thu thur thurs",
    "vineri vinerea vin friday fri",
    "sambata simbata sam saturday sat",
    "duminica dum sunday sun",
)
MONTHS = _numbered(
    *("ianuarie ian january jan", "februarie february feb", "martie march mar", "aprilie april apr", "mai may"),
    *("iunie iun june jun", "iulie iul july jul", "august aug", "septembrie september sept sep"),
    *("octombrie october oct", "noiembrie noi november nov", "decembrie december dec"),
    first=1,
)
SECONDS = {
    word: seconds
    for words, seconds in (
        ("m min mins minut minute minutes", 60),
        ("h ora ore hour hours hr hrs", 3600),
        ("d zi zile day days", 86400),
        ("saptamana saptamani week weeks", 7 * 86400),
    )
    for word in words.split()
}

_NUMBERS = _numbered(
    *("unu una one", "doi doua two", "trei three", "patru four", "cinci five", "sase six", "sapte seven"),
    *("opt eight", "noua nine", "zece ten", "unsprezece unspe eleven", "doisprezece douasprezece doispe twelve"),
    *("treisprezece treispe thirteen", "paisprezece paispe fourteen", "cincisprezece cinspe fifteen"),
    *("saisprezece saispe sixteen", "saptesprezece saptespe seventeen", "optsprezece optspe eighteen"),
    "nouasprezece nouaspe nineteen",
    first=1,
)
_TENS = _numbered("douazeci twenty", "treizeci thirty", "patruzeci forty", "cincizeci fifty", first=2)
_TENS_AND_UNITS = re.compile(
    rf"\b({'|'.join(_TENS)})(?:(?: si | |-)({'|'.join(word for word, number in _NUMBERS.items() if number < 10)}))?\b"
)

# In order. Parts of the day become "am", "pm" (the afternoon), "evening", "night" and "noon".
_REWRITINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[!?\"()`*]|\.+$", " "),
        (r"(?<![\d.:/,])(\d\d?),(\d\d?)(?=$|[^\d.:/])", r"\1.\2"),
        (r"(?<=\d) ?[:;] ?(?=\d\d)", ":"),
        (r",|(?<!\d)- | - |@", " "),
        (r"(?<![a-z])([ap])\.? ?m\b\.?", r" \1m"),
        (r"(?<=[a-z])\.", " "),
        (r"\b([a-z]{2,})(?=\d)", r"\1 "),
        (r"(?<=\d)(?=(?!st\b|nd\b|rd\b|th\b)[a-z]{2,})", " "),
        (r"\s+", " "),
        (
            r"\b(?:(?:in )?(?:seara|noaptea) (?:asta|aceasta)|in aceasta seara|asta[ -]seara|this evening|la noapte)\b",
            "diseara",
        ),
        (r"\b(?:the )?day after tomorrow\b", "poimaine"),
        (r"\b(?:in the )?morning\b|\bdimineata\b", "am"),
        (r"\b(?:in the )?afternoon\b|\bdupa[ -]?(?:amiaza|masa|pranz)\b", "pm"),
        (r"\bin the evening\b|\bseara\b", "evening"),
        (r"\bat night\b|\bnoaptea\b", "night"),
        (r"\b(?:la |at )?(?:midday|noon|pranz|amiaza)\b", "noon"),
        (r"\b(?:midnight|miezul noptii)\b", "12 night"),
        (r"\b(?:saptamana viitoare|next week)\b", "nextweek"),
        (r"\b(?:viitoare|urmatoare|urmatoarea)\b", "next"),
        (r"\b(?:incepand )?(?:de la|pe la|cu ora|orele|at)\b", "la"),
        (r"\b(?:(?:in|pe) )?(?:data|ziua) de\b|\bon the\b", "pe"),
        (rf"\bin (?=\d\d? (?:{'|'.join(MONTHS)})\b|\d\d?[./]\d\d?(?:[./]\d+)? (?:la |ora |\d))", "pe "),
        (r"\b(?:o'?clock|fix|sharp|asta|aceasta|this|coming|care vine)\b", " "),
        (r"\s+", " "),
    )
]


def plain(text: str) -> str:
    """Lower case, numbers in digits, and one spelling for each part of the day."""
    text = _TENS_AND_UNITS.sub(lambda found: str(10 * _TENS[found[1]] + _NUMBERS.get(found[2], 0)), folded(text))
    text = re.sub(r"[a-z]+", lambda found: str(_NUMBERS.get(found[0], found[0])), text)
    for pattern, replacement in _REWRITINGS:
        text = pattern.sub(replacement, text).strip()
    return text
