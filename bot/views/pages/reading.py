"""The last row of a page that one reader sees in a group."""

from bot.views.keyboards.buttons import Button, MenuAction, menu_button
from bot.views.translator import Translator


def reader_buttons(t: Translator, url: str) -> list[Button]:
    """`url` opens the same page in the private chat."""
    return [Button(t("button-in-private"), url), menu_button(t("button-close-page"), MenuAction.CLOSE)]
