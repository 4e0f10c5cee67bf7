"""The pages of /find: the choice of game and speed, and the wait for an opponent."""

from math import ceil

from bot.views import links
from bot.views.games import title
from bot.views.keyboards.buttons import Button, MenuAction, menu_button, ticked
from bot.views.page import Page
from bot.views.times import time_left, time_to_wait
from bot.views.translator import Translator
from core.matching.searches import ANY_GAME, CHOICES, Outlook, Search, Speed, games_of


def offer(t: Translator, outlook: Outlook) -> Page:
    own = [own_line(t, search, outlook.now) for search in outlook.own]
    withdraw = [[withdraw_button(t, search)] for search in outlook.own]
    if outlook.barred_for:
        barred = t("find-barred", wait=time_to_wait(t, outlook.barred_for))
        return Page("\n\n".join([barred, *own, t("find-meanwhile")]), [_robots(t, outlook.choice), *withdraw])
    speeds = [f"{t(f'find-speed-{speed}')} {t('find-others', n=outlook.others[speed])}" for speed in Speed]
    *games, either = (
        menu_button(ticked(_choice(t, each), each == outlook.choice), MenuAction.FIND, each)
        for each in CHOICES
    )
    ask = [
        menu_button(t(f"button-search-{speed}"), MenuAction.SEARCH, f"{speed}.{outlook.choice}", "primary")
        for speed in Speed
    ]
    parts = [t("find"), "\n".join([t("find-game", game=_choice(t, outlook.choice)), *speeds]), *own]
    return Page("\n\n".join(parts), [games, [either], ask, *withdraw])


def waiting(t: Translator, outlook: Outlook, speed: Speed) -> Page:
    search = next((search for search in outlook.own if search.speed is speed), None)
    if search is None:
        return offer(t, outlook) if outlook.barred_for else Page(t("find-met"))
    others = t("find-others", n=outlook.others[speed])
    parts = [own_line(t, search, outlook.now), f"{others} {t(f'find-call-{speed}')}", t("find-meanwhile")]
    back = menu_button(t("button-find-back"), MenuAction.FIND, search.choice)
    return Page("\n\n".join(parts), [_robots(t, search.choice), [withdraw_button(t, search)], [back]])


def lapsed(t: Translator, speed: Speed, choice: str) -> Page:
    again = [
        menu_button(t(f"button-search-{each}"), MenuAction.SEARCH, f"{each}.{choice}", "primary")
        for each in Speed
    ]
    return Page(f"{t(f'find-lapsed-{speed}')}\n\n{t('find-meanwhile')}", [again, _robots(t, choice)])


def in_private(t: Translator, bot_name: str) -> Page:
    return Page(t("find-in-private"), [[Button(t("button-find"), links.start_link(bot_name, links.FIND))]])


def own_line(t: Translator, search: Search, now: float) -> str:
    game, left = _choice(t, search.choice), time_left(t, ceil(search.until - now))
    return t("find-own", speed=t(f"find-brief-{search.speed}"), game=game, left=left)


def withdraw_button(t: Translator, search: Search) -> Button:
    return menu_button(t(f"button-withdraw-{search.speed}"), MenuAction.WITHDRAW, search.speed)


def _choice(t: Translator, choice: str) -> str:
    return t("find-any-game") if choice == ANY_GAME else title(t, choice)


def _robots(t: Translator, choice: str) -> list[Button]:
    return [menu_button(f"🤖 {title(t, game)}", MenuAction.SOLO, game) for game in games_of(choice)]
