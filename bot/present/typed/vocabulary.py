"""The words of a typed move, in English and Romanian, spelt without capitals or diacritics."""

from enum import Enum, auto
from typing import NamedTuple


class Problem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    WORD = auto()
    TILE = auto()
    ONE_TILE = auto()
    NO_TILE = auto()
    NO_VERB = auto()
    MISPLACED = auto()
    ALONE = auto()
    WHICH_PILE = auto()
    JOKER_AS = auto()
    NO_PLACE = auto()


class Unreadable(Exception):
    def __init__(self, problem: Problem, word: str = "") -> None:
        super().__init__(problem, word)
        self.problem = problem
        self.word = word


class Kind(Enum):
    VERB = auto()
    NUMBER = auto()
    PLURAL = auto()  # "7s", "ași"
    BARE = auto()  # a number that takes no colour from its neighbours, as in "7 7 7"
    OF = auto()  # "trei de 7", "3x7"
    COLOUR = auto()
    JOKER = auto()
    SPENT = auto()
    DASH = auto()
    END = auto()
    PILE = auto()
    POINTER = auto()  # "to", "la": a meld may follow
    MELD = auto()  # "run", "terța"
    NUMBERED = auto()  # "#", "numărul"
    OWNER = auto()  # "my", or a player's name
    TILE = auto()  # the word itself
    IT = auto()
    WITH = auto()
    LINK = auto()  # "and", a comma
    STOP = auto()  # a semicolon, a new line
    FILLER = auto()
    ALONE = auto()  # stands for a button, and is no part of a move


class Token(NamedTuple):
    kind: Kind
    value: str
    word: str  # the whole word as it was typed
    place: int  # which word of the line; "r7" is two tokens with one place


Meaning = tuple[Kind, str]

NUMBERS = (Kind.NUMBER, Kind.PLURAL, Kind.BARE)
TILE_PARTS = (*NUMBERS, Kind.COLOUR, Kind.JOKER, Kind.SPENT, Kind.DASH)
MINE = "mine"
INITIALS = ("rybk", "rgan")  # of the colours, in each language

# From 1 to 13: the names of one tile, and of several.
_NUMBER_NAMES = (
    ("ace as asul asu unu unul one", "aces ones asi asii"),
    ("two doi doua doiul doiar doiarul", "twos doiari doiarii"),
    ("three trei treiul treiar treiarul", "threes treiari treiarii"),
    ("four patru patrul patrar patrarul", "fours patrari patrarii"),
    ("five cinci cinciul cinciar cinciarul", "fives cinciari cinciarii"),
    ("six sase sasele sesar sesarul", "sixes sesari sesarii"),
    ("seven sapte saptele septar septarul", "sevens septari septarii"),
    ("eight opt optul optar optarul", "eights optari optarii"),
    ("nine noua nouar nouarul", "nines nouari nouarii"),
    ("ten zece zecele decar decarul zecar", "tens decari decarii zecari"),
    ("eleven unsprezece unspe jack valet valetul juvete juvetele", "elevens jacks valeti valetii juveti"),
    ("twelve doisprezece douasprezece doispe douaspe queen dama regina", "twelves queens dame damele regine"),
    ("thirteen treisprezece treispe king popa rege regele", "thirteens kings popi popii regi regii"),
)

# An underscore joins the words of a phrase.
_SPELLINGS: dict[Meaning, str] = {
    (Kind.VERB, "draw"): "draw draws drew drawing pull trag trage tragi tras tragere extrag",
    (Kind.VERB, "take"): "take takes took taking pick pickup grab break iau ia iei luat rup rupe rupi rupt rupere "
    "ridic ridica",
    (Kind.VERB, "atu"): "atu atuu atuul atul trump",
    (Kind.VERB, "lay"): "lay lays laid laying open opening etalez etaleaza etalezi etalat etalare etala cobor coboara "
    "deschid deschide",
    # These lay, add or throw, by what follows.
    (Kind.VERB, "put"): "play put place make pun pune pui pus joc joaca bag fac pun_jos pune_jos pus_jos dau_jos "
    "dat_jos",
    (Kind.VERB, "give"): "give dau dat",
    (Kind.VERB, "add"): "add adds added adding layoff lay_off attach lipesc lipeste lipesti lipi lipit lipire adaug "
    "adauga adaugat",
    (Kind.VERB, "buy"): "buy buys bought swap replace exchange steal cumpar cumpara cumperi cumparat schimb schimba "
    "schimbi schimbat inlocuiesc inlocuieste fur",
    (Kind.VERB, "throw"): "throw throws threw throwing discard discards toss dump arunc arunca arunci aruncat "
    "aruncare decartez decarteaza",
    (Kind.VERB, "close"): "close closes go_out inchid inchide inchizi inchis inchidere ies",
    (Kind.VERB, "redeal"): "redeal",
    **{(Kind.NUMBER, str(number)): one for number, (one, _) in enumerate(_NUMBER_NAMES, 1)},
    **{(Kind.PLURAL, str(number)): many for number, (_, many) in enumerate(_NUMBER_NAMES, 1)},
    (Kind.OF, "of"): "of de",
    (Kind.OF, "x"): "x \N{MULTIPLICATION SIGN}",
    # Heart, diamond, ring and triangle are the marks on the tiles.
    (Kind.COLOUR, "r"): "r red reds ros rosu rosie rosii rosi rosul heart hearts inima inima_rosie cupa 🔴 🟥 ♥ ♡ ❤",
    (Kind.COLOUR, "y"): "y g yellow yellows yel orange galben galbena galbeni galbene galbenul gal galb portocaliu "
    "diamond diamonds romb caro 🟡 🟨 🟠 🟧 💛 🧡 🔶 🔸 ♦ ♢ ◆",
    (Kind.COLOUR, "b"): "b a blue blues blu albastru albastra albastri albastre albastrul al alb albs bleu ring cerc "
    "🔵 🟦 💙 🔷 🔹 ○ ◯",
    (Kind.COLOUR, "k"): "k n black blacks blk negru neagra negri negre negrul neg triangle triunghi spade spades pica "
    "inima_neagra ⚫ ⬛ ◼ ◾ 🖤 ♠ ♤ ▲ △",
    (Kind.JOKER, "one"): "j joker jokerul jokeru jokerului jocker jockerul joly jolly joli jolli jolyul jollyul joliul "
    "giocher gioli wild one_joker jolly_joker joly_joker 🃏 🤡",
    (Kind.JOKER, "several"): "jokers jokeri jokerii jockeri",
    (Kind.JOKER, "replaced"): "in_locul_jokerului in_loc_de_joker in_loc_de_joly instead_of_the_joker "
    "in_place_of_the_joker",
    (Kind.SPENT, "before"): "spent",
    (Kind.SPENT, "after"): "* folosit consumat cheltuit uzat ars",
    (Kind.DASH, "-"): "- ‐ – — − .. through thru pana_la",
    (Kind.END, "low"): "low bottom left start beginning front jos stanga inceput inceputul",
    (Kind.END, "high"): "high top right sus dreapta sfarsit sfarsitul coada",
    (Kind.END, ""): "end capat capatul",
    (Kind.PILE, "stock"): "stock deck draw_pile gramada pachet talon",
    (Kind.PILE, "row"): "row discard_pile sir sirul",
    (Kind.PILE, "last"): "last ultima ultimul ultimele aruncata",
    (Kind.PILE, "table"): "table masa",
    (Kind.PILE, ""): "pile teanc",
    (Kind.POINTER, "to"): "to onto at into la > → -_>",
    (Kind.POINTER, "on"): "on in pe",
    (Kind.POINTER, "from"): "from din de_la de_pe",
    (Kind.POINTER, "low"): "before below inainte_de inaintea",
    (Kind.POINTER, "high"): "after above dupa",
    (Kind.POINTER, "beside"): "next_to beside langa",
    (Kind.MELD, "any"): "meld melds group formatia formatie formatiei al_formatiei grupul",
    (Kind.MELD, "run"): "run sequence straight suita suitei al_suitei scara chinta suita_noua",
    (Kind.MELD, "set"): "set terta tertei al_tertei tripla terta_noua",
    (Kind.MELD, "four"): "careu careul careului",
    (Kind.NUMBERED, ""): "# number numarul numar nr nr_.",
    (Kind.OWNER, MINE): "my mine own your mea meu mele a_mea al_meu ta tau a_ta",
    (Kind.TILE, "one"): "tile card piece piesa carte cartea una new piesa_noua carte_noua",
    (Kind.TILE, "several"): "tiles cards pieces piese piesele carti cartile",
    (Kind.IT, ""): "it il -_l -_o",
    (Kind.WITH, ""): "with for using cu pentru folosind",
    (Kind.LINK, "and"): "and plus also si iar + &",
    (Kind.LINK, "then"): "then apoi dupa_aia dupa_aceea dupa_care",
    (Kind.LINK, ","): ", . /",
    (Kind.STOP, ""): "; |",
    (Kind.ALONE, ""): "undo back anulez anuleaza inapoi reset resetez reseteaza",
    (Kind.FILLER, ""): "i an the up down off away please pls plz ok okay now just will want_to wanna let_me ll "
    "rack hand done thanks eu o un ma imi mi am voi vreau sa as_vrea hai acum mai te_rog va_rog te gata mersi "
    "lui al_lui cel tabla mana culoarea ul le lea s ! ? : ' \" ` ( ) [ ] “ ” „ ‘ ’ 👍 🙏",
}
MEANINGS: dict[tuple[str, ...], Meaning] = {
    tuple(phrase.split("_")): meaning for meaning, phrases in _SPELLINGS.items() for phrase in phrases.split()
}
