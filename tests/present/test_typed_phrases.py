"""Lines as players type them on a phone. Each is read as meant, asks, or is refused with its cause."""

import pytest

from bot.game.refusals import Cause, Refused
from bot.present.typed.lines import Unreadable, is_draw, parse_line, read_tile, readings
from bot.present.typed.table_words import table_control
from bot.present.typed.vocabulary import Problem
from tests.game.positions import after, position

WAITING = position(
    """
    rack Ana r7 r8 r9 r10 r11 r12 r13 y7 b7 k3 k7 b4 y9 r1 y1 b1 J
    table Ana r3 y3 b3
    table Ana y10 y11 y12
    table Dan k4 k5 k6
    table Dan b3 J b5
    table Dan r4 r5 r6
    row k13 b6 k8 y13
    stock b13 y8 r2
    """,
    rules="classic joker_layoff=yes",
)
BUILDING = after(WAITING, "draw")


def read(text, hand=BUILDING):
    found = readings(hand.seen_by(0), parse_line(text, ("Ana", "Dănuț 🔥")))
    return ["; ".join(map(str, moves)) for moves in found]


def cases(table):
    """A table has, under each answer, its lines parted by bars."""
    return [(text.strip(), answer) for answer, texts in table.items() for text in texts.split("|")]


MEANT = {
    "throw r7": """arunc șapte roșu | arunc 7 ♥ | arunc 7♥️ | arunc 7 ❤️ | Arunc 7 de roșu. | arunc 7-le roșu
        | arunc 7 🔴
        | arunc șeptarul roșu | throw seven red | throw the red seven | discard the 7 of hearts | arunc 7️⃣ 🟥
        | pe 7 roșu îl arunc | îl arunc pe 7 roșu | 7 rosu arunc | vreau să arunc 7 roșu te rog | am aruncat 7 rosu
        | I'll throw a red 7 | i want to discard my red 7 please | arunc un 7 rosu :) | arunc 7 rosu 😀 | dau 7 rosu
        | aurnc 7 rosu | arnc 7 rsou | arunc 7 rosuu | thorw 7 red | trow 7 redd | discrad r7 | arunc 7 ros
        | arunc 7 rosu jos | pun 7 roșu în șir | throw r7 on the discard pile | arunc 7 inimă roșie | arunc 07 rosu
        | arunc piesa 7 roșie | throw arunc 7 rosu | arunc 7 :red_circle: | arunc 7 rosu... | ok, arunc 7 rosu!!""",
    "throw r13": """arunc popa de rosu | throw the red king | arunc treișpe roșu | arunc treisprezece rosu
        | arunc regele ♥""",
    "throw r12": """arunc dama de rosu | throw the queen of hearts | arunc doișpe | arunc dama
        | arunc douăsprezece roșu""",
    "throw r11": "arunc valetul roșu | throw red jack | arunc unșpe | arunc juvete | throw eleven",
    "throw r10": "arunc zece | arunc 🔟 | arunc decarul | throw ten red",
    "throw r1": "arunc asul de roșu | throw the red ace | arunc unu rosu | throw one red | arunc as rosu",
    "throw k3": """arunc trei | arunc trei negru | throw three black | arunc 3 ♠ | arunc 3 ▲ | arunc 3 nergu
        | throw a 3""",
    "throw y9": "arunc nouă galben | arunc 9 ♦ | arunc 9 galbn | throw 9 yelow | arunc 9 💛 | arunc 9 portocaliu",
    "throw b4": """arunc patru | arunc 4 albstru | arunc 4 albatsru | throw 4 blu | arunc 4 💙 | arunc a 4
        | throw 4 bleu""",
    "lay r1 y1 b1": """etalez 3 asi | etalez trei ași | 3 aces | lay three aces | etalez așii | etalez terța de ași
        | pun jos 3 de 1 | lay a set of aces | lay a set of three aces | 1 1 1 | as as as | 111 | etalez 3x1 | 1x3
        | lay my aces | mă etalez cu trei de as | etalez asi rosu galben albastru""",
    "lay r7 y7 b7": """trei de 7 roșu galben albastru | 7 7 7 r g a | terța de 7 roșu, galben și albastru
        | three 7s red yellow blue | set 7r 7y 7b | terta 7 rosu 7 galben 7 albastru | 7 🔴🟡🔵""",
    "lay r7 y7 b7 k7": """etalez 4 de 7 | careu de 7 | pun careul de șapte | four sevens | 4 7s | 4 7's | 4x7 | 7x4
        | 7777
        | patru șeptari | patru 7 | 7 7 7 7 | 4 de 7-uri""",
    "lay r7 r8 r9": """dau jos 7 8 9 rosu | dau 7 8 9 rosu jos | dau 7 8 9 rosu | pun 7 8 9 roșu pe masă | 789 rosu
        | etalez șapte opt nouă roșu | lay seven eight nine red | meld 7 8 9 red | lay down 7, 8 and 9 of hearts
        | etalez de la 7 la 9 roșu | lay from 7 to 9 red | lay 7 to 9 red | lay 7 through 9 red | 7 până la 9 roșu
        | pun o suită nouă 7 8 9 roșu | fac suita 7 8 9 de rosu | lay 7 8 9 in red | put 7 8 9 red on the table
        | etalez-mă cu 7 8 9 roșu | etlaez 7 8 9 rosu | terța 7 8 9 roșu | 7/8/9 rosu | lay red 7 to 9""",
    "lay r11 r12 r13": "valet damă popă roșu | lay jack queen king of hearts | 111213 rosu",
    "lay r12 r13 r1": "dama popa as rosu | queen king ace red | lay 12 to 1 red",
    "lay r7 J r9": "7 joker 9 rosu | 7 jocker 9 rosu | 7 și 9 roșu cu joly | 7 🃏 9 🔴 | 7 jokre 9 red",
    "lay r10 r11 r12; lay r7 y7 b7 k7": """Mă etalez cu 10 11 12 roșu și 7 7 7 7 | 10 11 12 rosu 7 7 7 7
        | etalez 10, 11, 12 roșu și 7, 7, 7, 7 | open with 10-12 red + four 7s | 10 11 12 rosu, careu de 7""",
    "lay r1 y1 b1; lay r10 r11 r12": """3 asi si 10 11 12 rosu | 1 1 1 10 11 12 rosu
        | terța de ași și suita 10-12 roșie""",
    "lay r7 r8 r9; lay r10 r11 r12": "7 8 9 roșu și 10 11 12 roșu | r7-9, r10-12",
    "lay r7 r8 r9 r10 r11 r12": "7, 8, 9, 10, 11 și 12 roșu | 7 8 9 10 11 12 red",
    "add 1 k3": """lipesc 3 negru la terța de 3 | lipesc trei negru la terța de trei | add 3 black to the 3s
        | add k3 to the set | add k3 to the set of threes | lipesc 3 negru la terta | lipesc 3 negru la 3 3 3
        | add 3 black to three 3s | lipesc 3 negru la trei de 3 | lipesc la terța de 3 un 3 negru | add k3 to meld 1
        | lipesc 3 negru la terța mea | lipesc 3 negru terta de 3 | lipesc 3 la treiari
        | lipesc 3 negru la formația unu
        | lipesc 3 negru la terta 3 | Add 3 black to your three 3s (#1) | lipesc 3 negru la mine | add k3 to 1""",
    "add 3 k3": """lipesc 3 negru la suita neagră | add 3 black to meld 3 | add k3 to #3 | lipesc 3 negru la formația 3
        | lipesc 3 negru la 4 5 6 | lipesc 3 la 4, 5, 6 negru | add 3 to the black run | lipesc 3 negru la suită
        | add k3 to 4-6 | add k3 before the 4 | lipesc 3 negru înainte de 4 negru | lipesc 3 negru lângă 4
        | lipesc 3 negru la nr. 3 | lipesc 3 negru la suita 3 | lipesc 3 negru la Dănuț | add k3 to Danut's run
        | lipesc 3 negru la suita lui danut | add meld 3 k3 | la suita neagră lipesc 3 | lipesc 3 negru la 456
        | lipesc 3 negru la începutul suitei negre | add k3 to the low end of the black run
        | lipsesc 3n la suita de 4""",
    "add 5 r7": """lipesc 7 la suita roșie | add 7 to the red run | lay off 7 red | îl lipesc pe 7 roșu
        | pun 7 roșu la 5
        | lipesc 7 roșu după 6 | lipesc 7 la 6 roșu | 7 rosu il lipesc la 5 | lipesc pe 7 rosu la 5 | r7 -> 5
        | add to the red run 7 | add to 5 r7 | lipesc 7 rosu la capăt | lipesc la coadă 7 roșu
        | put r7 on meld five""",
    "add 5 r7; add 5 r8": "lipesc 7 și 8 roșu la suita roșie | lipesc de la 7 la 8 roșu la 5 | lipesc 8 si 7 rosu",
    "add 3 k7; add 2 y9": """lipesc 7 negru la 3 și 9 galben la 2 | add k7 to 3, y9 to 2 | add k7 to 3 and y9
        | lipesc 7 negru și 9 galben | pun 7 la suita neagră și 9 la suita galbenă""",
    "add 5 r7; add 5 r8; add 2 y9": "add r8 r7 y9",
    "add 2 J low": "lipesc jokerul înainte de 10 | add the joker to the start of my run | lipesc joly-ul jos la 2",
    "add 2 J high": "add J after 12 | lipesc joker la capătul de sus al suitei galbene | add joker to the top of 2",
    "buy 4 b4": """iau joly cu 4 albastru | iau jokerul cu 4 | take the joker with the blue 4 | schimb jokerul
        | iau jokerul
        | dau 4 albastru pe joker | pun 4 albastru în locul jokerului | swap b4 for the joker | schimb joker-ul cu 4-le
        | schimb jokerul din suita albastră cu 4 | buy the joker from meld 4 | schimb jokerul pe 4 albastru
        | iau jokerul lui Dănuț cu patru | replace the joker in 3 J 5 with 4 blue | cumpăr jokerul de pe masă cu a4
        | Schimbă jokerul cu 4 albastru | iau jokerul de la 4""",
    "lay r7 r8 r9; add 1 k3": "etalez 7 8 9 roșu și 3 negru la 1 | suita de 3: 7 8 9 rosu; dau 3 negru la terta",
    "lay r7 r8 r9; lay r11 r12 r13": "7 8 9 rosu - 11 12 13 rosu | 7-9 rosu 11-13 rosu",
    "add 2 y9": "lipesc 9 la 10 | lipesc 9 galben la 10 11 12",
    "buy 4 b4; throw r7": "iau jokerul, dau 4 albastru, arunc 7 rosu | pun 4 al și iau jokerul, dau 7 rosu",
    "buy 4 b4; lay r7 J r9": "schimb jokerul cu 4 albastru și îl pun cu 7 9 roșu",
    "lay r1 y1 b1; add 1 k3; throw r13": """etalez 3 ași, lipesc 3 negru la terța de 3 și arunc popa de roșu
        | Pun trei asi. Apoi lipesc 3n la 1. Dupa aia arunc 13 rosu | 3 asi lipesc 3 negru la 1 dupa arunc 13r""",
}


@pytest.mark.parametrize(("text", "moves"), cases(MEANT))
def test_a_line_is_read_as_it_was_meant(text, moves):
    assert read(text) == [moves]


TAKES = {
    "take": """iau ultima | iau ultima piesă | take the last one | iau de jos | trag de jos | iau din șir
        | iau 13 galben
        | pick up the discard | draw from the discard pile | iau popa galben | iau de pe masă | take the top one""",
    "take 2": "iau opt negru | rup de la 8 negru | iau 2 piese | take the last two tiles | iau ultimele două cărți",
    "take 3": "rup de la șase albastru | take the blue six | iau 6-le albastru | take 3 cards",
    "take; add 2 y13": "iau 13 galben și îl lipesc la 2 | take y13 and add it | take y13 and add it to my run",
    "take 2; lay k7 k8 J": "iau 8 negru și pun 7 8 J negru",
}


@pytest.mark.parametrize(("text", "moves"), cases(TAKES))
def test_a_take_is_read_as_it_was_meant(text, moves):
    assert read(text, WAITING) == [moves]


DRAWS = """trag o carte | Trag o piesă. | draw a card | draw one | trag una | trag de sus | iau din pachet | draw 1
    | iau o carte din grămadă | take from the draw pile | mai trag una | tarag | darw | trag o piesă nouă
    | draw from the pile"""


@pytest.mark.parametrize("text", DRAWS.split("|"))
def test_a_draw_is_a_draw(text):
    assert [is_draw(intent) for intent in parse_line(text)] == [True]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("lipesc 3 negru la 3", ["add 3 k3", "add 1 k3"]),
        ("lipesc 3 negru", ["add 1 k3", "add 3 k3"]),
        ("throw a 7", ["throw r7", "throw y7", "throw b7", "throw k7"]),
        ("8 9 roșu cu joker", ["lay r8 r9 J", "lay J r8 r9"]),
        ("lay 8 9 red and a joker", ["lay r8 r9 J", "lay J r8 r9"]),
        ("lipesc joker la suita galbenă", ["add 2 J low", "add 2 J high"]),
        ("three aces with a joker", ["lay r1 y1 b1 J", "lay r1 y1 J", "lay r1 b1 J", "lay y1 b1 J"]),
        ("terța de 7", ["lay r7 y7 b7", "lay r7 y7 k7", "lay r7 b7 k7", "lay y7 b7 k7", "lay r7 y7 b7 k7"]),
    ],
)
def test_a_line_with_several_senses_asks(text, choices):
    assert read(text) == choices


def test_a_range_or_an_add_asks():
    hand = position("rack Ana r3 r4 r5", *["table Ana y10 y11 y12"] * 2, "table Dan b1 b2 b3", "table Dan k1 k2 k3")
    assert read("lay 3 to 5 red", after(hand, "draw")) == ["lay r3 r4 r5"]
    assert read("meld 3 4 5 red", after(hand, "draw")) == ["lay r3 r4 r5"]


def test_a_card_is_never_a_depth():
    assert read("iau asul", position("table Ana y10 y11 y12", "row r1 k5")) == ["take 2"]


REFUSED = {
    Cause.NO_MELD_SO_NAMED: """lipesc 7 la terța de 7 | add k3 to my black run
        | lipesc 9 galben la suita lui Dănuț de 10
        | lipesc 9 galben la 7 8 9""",
    Cause.DOES_NOT_FIT: "lipesc 7 negru la suita roșie | add r7 to the set | add k7 to my run",
    Cause.BAD_RUN: "7-8-10 rosu | 7-9-10 red",
    Cause.WRONG_END: "add k3 after 6 black",
    Cause.TOO_FEW_OF_NUMBER: "etalez 4 asi | careu de ași | trei de 9 | 3 dame",
    Cause.JOKER_THROW: "arunc jocker | arunc jokerul | throw the jolly",
    Cause.NOTHING_BUYS: "schimb jokerul din suita roșie",
    Cause.NO_JOKER_ON_TABLE: "iau joly cu 7 roșu",
}


@pytest.mark.parametrize(("text", "cause"), cases(REFUSED))
def test_a_move_that_the_table_does_not_allow_is_never_bent_into_another(text, cause):
    with pytest.raises(Refused) as caught:
        read(text)
    assert caught.value.cause is cause


UNREADABLE = {
    Problem.WORD: """nu arunc 7 roșu | don't throw r7 | arunc 7 sau 8 | arunc 7 ♣ | arunc 7 🟢 | arunc 7 roz
        | arunc sapt rosu
        | arunc 7 după ce etalez | etalez tot | lipesc 7 la a doua suită | 10 J Q red | terța de 7 fără negru""",
    Problem.WHICH_PILE: "iau o carte | take a tile | iau de sus | trag ultima | take from the pile | take one",
    Problem.JOKER_AS: "lay 7 8 red joker as 9 | 7 8 rosu cu joker pe post de 9 | 10 11 J=12",
    Problem.NO_VERB: "pun 7 roșu | dau jos 7 rosu | play 7 red | șapte roșu",
    Problem.NO_TILE: """draw and throw one | trag și o arunc | cumpăr o carte | lipesc la terța de 3 | add to meld 2
        | arunc piesa nouă | iau și îl lipesc | rup șirul | - la 2 | lipesc la suita 3""",
    Problem.ONE_TILE: "arunc așii | arunc doi de 7 | iau jokerul cu 4 5 6 rosu",
    Problem.TILE: "etalez 3x4 | throw the red one | arunc 77",
    Problem.MISPLACED: "etalez 3 piese 4 5 6 rosu | lipesc 7 la ultima suită | trag 2 | take the bottom tile",
    Problem.ALONE: "throw back 7",
}


@pytest.mark.parametrize(("text", "problem"), cases(UNREADABLE))
def test_words_that_leave_a_doubt_are_refused_with_the_cause(text, problem):
    with pytest.raises(Unreadable) as caught:
        parse_line(text)
    assert caught.value.problem is problem


@pytest.mark.parametrize(("text", "tile"), [("popa de roșu", "r13"), ("jocker", "J"), ("7 ♥", "r7"), ("trei n", "k3")])
def test_the_tile_to_throw_takes_the_same_words(text, tile):
    assert str(read_tile(text)) == tile


@pytest.mark.parametrize("text", ["Anulează.", "Gata!", "De la capăt", "Mâna următoare"])
def test_a_button_can_be_typed_as_a_phone_writes_it(text):
    assert table_control(text, 1)
