"""The names of commands and their options, marked for translation; bot/translator.py looks them up."""

from bot.present.language import N_

NAMES = (
    N_("/assistance"), N_("/ban"), N_("/bans"), N_("/cancel"), N_("/champion"), N_("/changes"), N_("/channel"),
    N_("/channels"), N_("/clock"), N_("/copy"), N_("/correct"), N_("/create"), N_("/crowd"), N_("/daily"), N_("/days"),
    N_("/draw"), N_("/edit"), N_("/editions"), N_("/end"), N_("/export"), N_("/final"), N_("/format"), N_("/games"),
    N_("/hands"), N_("/help"), N_("/history"), N_("/join"), N_("/language"), N_("/learn"), N_("/leave"), N_("/level"),
    N_("/limit"), N_("/list"), N_("/match"), N_("/member"), N_("/minutes"), N_("/moderate"), N_("/monthly"),
    N_("/moves"), N_("/name"), N_("/new"), N_("/notify"), N_("/opponents"), N_("/organisers"), N_("/pairs"),
    N_("/pause"), N_("/place"), N_("/play"), N_("/player"), N_("/players"), N_("/practice"), N_("/predictions"),
    N_("/privacy"), N_("/profile"), N_("/puzzle"), N_("/rack"), N_("/ranked"), N_("/ratings"), N_("/reason"),
    N_("/record"), N_("/remi"), N_("/remove"), N_("/rename"), N_("/reopen"), N_("/repeat"), N_("/resume"), N_("/role"),
    N_("/round"), N_("/rounds"), N_("/rules"), N_("/score"), N_("/season"), N_("/series"), N_("/settings"),
    N_("/setup"), N_("/shared"), N_("/show"), N_("/slow"), N_("/standings"), N_("/start"), N_("/status"), N_("/stop"),
    N_("/table"), N_("/target"), N_("/throw"), N_("/tile"), N_("/timezone"), N_("/topic"), N_("/tournament"),
    N_("/unban"), N_("/void"), N_("/watch"), N_("/with"), N_("/with2"), N_("/with3"), N_("/zone"),
)  # fmt: skip
