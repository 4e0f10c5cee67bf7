"""What one copy of a card would do in a given city, in a few words."""

from dataclasses import replace

from bot.views.translator import Translator, signed
from core.games.machi_koro.data import SPECS, Card, Colour, Effect, Landmark, Needs
from core.games.machi_koro.income import count, is_met, worth
from core.games.machi_koro.state import City, Options, State, counted


def effect(t: Translator, state: State, seat: int, card: Card) -> str:
    spec, city = SPECS[card], state.cities[seat]
    if spec.needs is Needs.FEW_LANDMARKS and not is_met(spec.needs, city, city):
        return t("mk-pays-no-longer")
    if spec.needs is Needs.HARBOR and not is_met(spec.needs, city, city):
        return _once_harbor_stands(t, state, city, card)
    cards = counted(city.cards, card, 1)
    owner = City(city.coins, cards, city.landmarks, city.closed, city.invested)
    # A roller who meets every condition, so that the sum can be named beside it.
    coins = worth(card, owner, City(city.coins, cards, state.options.landmarks), state.cities)
    if spec.per and spec.colour is Colour.PURPLE:
        rivals = [other for index, other in enumerate(state.cities) if index != seat]
        return t(f"mk-pays-{card}", coins=spec.coins * sum(count(card, rival) for rival in rivals))
    if spec.per:
        if card is Card.FRUIT_MARKET and state.options.cards != Options().cards:
            return t("mk-pays-crops", coins=signed(coins), each=spec.coins)
        return t(f"mk-pays-{card}", coins=signed(coins), each=spec.coins)
    if spec.needs is Needs.FEW_LANDMARKS:
        return t("mk-pays-early", coins=coins)
    if spec.effect in (Effect.EARN, Effect.CHARGE) and spec.needs in (None, Needs.HARBOR):
        return t(f"mk-pays-{spec.colour}", coins=coins)
    return t(f"mk-pays-{card}", coins=coins)


def _once_harbor_stands(t: Translator, state: State, city: City, card: Card) -> str:
    if SPECS[card].effect is Effect.FISH:
        return t("mk-pays-with-harbor", coins=t("mk-about-seven"))
    later = replace(city, landmarks=(*city.landmarks, Landmark.HARBOR))
    key = "mk-pays-red-with-harbor" if SPECS[card].colour is Colour.RED else "mk-pays-with-harbor"
    return t(key, coins=worth(card, later, later, state.cities))
