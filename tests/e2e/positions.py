"""Tables in the middle of something, reached by buttons where that is short."""

from dataclasses import replace

from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.state import Firing, Phase
from core.table.clocks import DAY
from core.table.model import Ending
from tests.tables import ended


def with_state(table, **changes):
    return replace(table, state=replace(table.state, **changes))


def _changed(items, index, changes):
    return tuple(replace(item, **changes) if at == index else item for at, item in enumerate(items))


def with_player(table, seat, **changes):
    return with_state(table, players=_changed(table.state.players, seat, changes))


def with_city(table, seat, **changes):
    return with_state(table, cities=_changed(table.state.cities, seat, changes))


async def a_choice_is_open(room, choice):
    """Starts a game, and gives the table with the choice half made."""
    if choice in ("basket", "deal", "answer"):
        await room.start("business_club")
        await _club_choice(room, choice)
    else:
        await room.start("machi_koro", "Millionaire", "All piles")
        await _koro_choice(room, choice)
    await room.board()
    return await room.table()


async def _club_choice(room, choice):
    if choice == "basket":
        for label in ("Market", "My own", "Mines", "20/turn"):
            await room.tap(label)
        return
    await room.tap("Pass")
    for label in ("Club", "New offer", "You give", "Coins", "5"):
        await room.tap(label)
    if choice == "answer":
        await room.tap("Send")


async def _koro_choice(room, choice):
    card = Card.BUSINESS_CENTER if choice == "swap" else Card.MOVING_COMPANY

    def change(table):
        cards = {**table.state.city.cards, card: 1}
        table = with_city(table, table.state.seat, cards=cards, landmarks=(Landmark.RADIO_TOWER,))
        if choice == "reroll":
            return with_state(table, phase=Phase.REROLL, dice=(4,))
        return with_state(table, phase=Phase.CHOICE, pending=(Firing(card, 1),))

    await room.change(change)
    if choice == "swap":
        await room.press("page")


async def win(room, user, days_ago=0):
    """The game ends with this user ahead, and is counted."""

    def change(table):
        seat, now = table.seat_of(user.id), room.store.now() - days_ago * DAY
        if table.game == "business_club":
            table = with_player(table, seat, cash=99)
        else:
            table = with_city(table, seat, landmarks=table.setup.options.landmarks[:1])
        table = with_state(table, turn=len(table.seats))
        return ended(table, Ending.AGREED, now)

    await room.change(change)
    await room.counted()
    return await room.board()
