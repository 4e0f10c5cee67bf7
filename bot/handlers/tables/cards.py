"""Challenge cards: offering them in any chat, a tap on one, and the friend's arrival in the bot's chat."""

from functools import partial

from aiogram import Bot, F, Router
from aiogram.filters import CommandStart
from aiogram.methods import AnswerInlineQuery
from aiogram.types import (
    CallbackQuery,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    Message,
    User,
)

from bot.delivery.sender import markup
from bot.handlers.context import Toast, UpdateContext
from bot.handlers.senders import look_up
from bot.views import links
from bot.views.cards import Offer, offer, read_card
from bot.views.games import VIEWS, find_game, refusal_text
from bot.views.keyboards.callback_data import table_of
from bot.views.page import Page
from bot.views.pages import menus
from bot.views.table_view import TableView
from bot.views.translator import Translator, language_for, plain
from core.games.protocol import Refused
from core.service import cards
from core.service.request import Request
from core.service.service import Service
from core.store.cards import TappedCard
from core.store.keys import Address
from core.table.model import AnyTable, Refusal
from core.table.names import clean_name

router = Router(name=__name__)
inline_router = Router(name=f"{__name__}.inline")
"""For what comes from a chat that the bot cannot name, and so has no context."""


@inline_router.inline_query()
async def offer_cards(query: InlineQuery, bot: Bot, bot_name: str, service: Service) -> AnswerInlineQuery:
    """Offers the card of the lobby or the game that has been typed, or else one for each game."""
    user = query.from_user
    own_chat, t = Address(bot.id, user.id), await _translator(service, bot, user)
    # Telegram would otherwise show one user's signed cards to the next.
    answer = partial(query.answer, cache_time=0, is_personal=True)
    if not await cards.may_send(service, user.id):
        return answer(
            [], button=InlineQueryResultsButton(text=t("card-not-allowed"), start_parameter=links.HELP)
        )
    games = [game] if (game := find_game(query.query)) else list(VIEWS)
    offers = await cards.offers(
        service,
        own_chat,
        t.language,
        query.query.strip(),
        {each: VIEWS[each].quick_options() for each in games},
    )
    name = clean_name(user.first_name) or clean_name(user.full_name)
    return answer(
        [
            _article(card.signature, offer(TableView(table, t, bot_name=bot_name), card, name))
            for card, table in offers
        ]
    )


def _article(result_id: str, shown: Offer) -> InlineQueryResultArticle:
    return InlineQueryResultArticle(
        id=result_id,
        title=shown.title,
        description=shown.description,
        input_message_content=InputTextMessageContent(message_text=shown.page.text),
        reply_markup=markup(shown.page.keyboard),
    )


@inline_router.callback_query(F.inline_message_id.as_("message"))
async def tap_card(query: CallbackQuery, message: str, bot: Bot, bot_name: str, service: Service) -> Toast:
    """Opens the bot's chat for somebody who has a seat or can take one, and tells anybody else why not."""
    user, data = query.from_user, query.data or ""
    table: AnyTable | None
    try:
        if table_id := table_of(data):
            table = await cards.own_table(service, bot.id, user.id, table_id)
        else:
            table = await cards.tap(service, bot.id, user.id, TappedCard(read_card(data), message))
    except Refused as refused:
        t = await _translator(service, bot, user)
        why = refusal_text(t, refused.reason, None)
        advice = [] if refused.reason is Refusal.CARD_OWN else [t("card-send-own", bot=bot_name)]
        return Toast(plain(" ".join([why, *advice])), alert=True)
    return Toast("", url=links.start_link(bot_name, links.SHOW + table.id if table else links.CARD))


async def _translator(service: Service, bot: Bot, user: User) -> Translator:
    """Speaks as the bot does in the user's own chat."""
    chosen = (await service.store.tables.load(Address(bot.id, user.id))).language
    return Translator(chosen or language_for(user.language_code))


@router.message(CommandStart(ignore_case=True, magic=F.args == links.CARD), F.chat.type == "private")
async def accept_card(_: Message, bot: Bot, context: UpdateContext, request: Request) -> None:
    """Seats the user by the card that they have tapped, or says why not."""
    try:
        waits = await cards.accept(request, partial(look_up, bot), lambda game: VIEWS[game].quick_options())
    except Refused as refused:
        await context.reply(
            "invitation", menus.no_seat(context.t, refusal_text(context.t, refused.reason, None))
        )
    else:
        if waits:
            await context.reply("invitation", Page(context.t("card-sender-away")))
