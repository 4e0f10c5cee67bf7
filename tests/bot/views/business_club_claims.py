"""The figures that Business Club's screens name, each with the play that shows whether it is true.

A claim is a pattern in English, and a function that finds its figures by making moves.
"""

import re
from contextlib import suppress
from dataclasses import replace

from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Audit, Offer, Pass, Repay, Tick, Trade
from core.games.business_club.state import NO_GOODS
from core.games.protocol import Refused
from tests.core.games.business_club.positions import play


def edited(state, seat, **changes):
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def turn_of(state, seat):
    """The seat's present or next turn, with the others passing. None if it has none."""
    while not state.over and state.seat != seat:
        state = play(state, Pass())
    return None if state.over else state


def most(state, kind):
    """The largest amount that the mover can extract, produce or sell, and the position after it."""
    before, found = state.player, [(0, state)]
    for move in (each for each in GAME.moves(state) if each.kind == kind):
        after = GAME.apply(state, move)[0]
        player = after.players[state.seat]
        found.append((max(abs(player.raw - before.raw), player.cash - before.cash), after))
    return max(found, key=lambda each: each[0])


def unhurried(state, seat):
    """The position at its next decision, where neither the target nor a rival's bankruptcy ends the game."""
    players = tuple(each if at == seat else replace(each, loan=None) for at, each in enumerate(state.players))
    state = replace(state, players=players, target=10**6, tick_due=state.tick_due and state.seat == seat)
    return GAME.apply(state, Tick())[0] if state.tick_due else state


def asked(state, seat, turns):
    """What the Bank takes from a seat with the cash for it, so many of its turns after its next one."""
    state = unhurried(state, seat)
    for _ in range(turns):
        state = play(turn_of(state, seat), Pass())
    state = edited(turn_of(state, seat), seat, cash=9999, field=None)
    return 9999 - GAME.apply(state, Repay())[0].players[seat].cash


def turns_to_bankruptcy(state, seat):
    state, turns = unhurried(state, seat), 0
    while state := turn_of(state, seat):
        state, turns = play(state, Pass()), turns + 1
    return turns


class Made:
    """A move, and what comes of it. An offer counts as taken."""

    def __init__(self, state, move):
        self.state, self.seat = state, GAME.mover(state, move)
        self.end = GAME.apply(replace(state, target=10**6), move)[0]
        if isinstance(move, Offer):
            self.end = GAME.apply(self.end, Accept())[0]
        self.move, self.before, self.after = move, state.players[self.seat], self.end.players[self.seat]
        self.cash, self.raw = self.after.cash - self.before.cash, self.after.raw - self.before.raw
        self.goods = sum(self.after.goods) - sum(self.before.goods)
        self.rivals_lose = (
            sum(p.cash for p in state.players) - sum(p.cash for p in self.end.players) + self.cash
        )

    def works(self, *kinds, **stock):
        """What the last of these turns handles, if nobody is in the way and there is time."""
        state, player = self.state, replace(self.after, loan=None, **stock)
        for kind in kinds:
            amount, state = most(self._alone(player), kind)
            player = state.players[0]
        return amount

    def _alone(self, player):
        players = (replace(player, field=None), replace(self.before, field=None, loan=None))
        return replace(
            self.state, players=players, seat=0, round=1, target=10**6, proposal=None, dealing=False
        )

    def can_swap(self, given, kind):
        """Whether the Market takes these companies for one that can do this with what they have made."""
        made = [each.industry for each in self.after.factories]
        stock = {"raw": 1, "goods": tuple(int(industry in made) for industry in range(3))}
        state = replace(self._alone(replace(self.after, loan=None)), market=self.end.market, tick_due=False)
        for company in set(state.market):
            with suppress(Refused):
                GAME.apply(state, Trade((company,), tuple(given)))
                if self.works(kind, companies=(company,), **stock):
                    return True
        return False

    def sells_in_all(self, **stock):
        player = replace(self.after, loan=None, cash=0, **stock)
        while (sale := most(self._alone(player), "sell"))[0]:
            player = sale[1].players[0]
        return player.cash

    def tax(self, player):
        return player.cash - GAME.apply(self._alone(player), Audit())[0].players[0].cash

    def owes(self, turns):
        return asked(self.end, self.seat, turns - 1)

    def holds_up(self):
        """By rival, what its next turn could do without this move, and cannot do with it."""
        kind = "sell" if self.after.field is Field.CRISIS else "produce"
        free, shut = play(self.state, Pass()), play(self.state, self.move)
        turns = {seat: (turn_of(free, seat), turn_of(shut, seat)) for seat in range(len(free.players))}
        lost = {
            seat: most(a, kind)[0] - most(b, kind)[0]
            for seat, (a, b) in turns.items()
            if a and seat != self.seat
        }
        return {seat: amount for seat, amount in lost.items() if amount}

    @property
    def has_next_turn(self):
        return turn_of(unhurried(self.end, self.seat), self.seat) is not None

    @property
    def idle_goods(self):
        return sum(self.after.goods) - self.sells_in_all()

    @property
    def idle_raw(self):
        return 0 if self.works("produce") else self.after.raw


def earns(made, player):
    """What a round of work with the player's companies brings, at the best of their factories."""
    others = [each for each in player.companies if each not in player.factories]
    return max(
        made.works("extract", "produce", "sell", raw=0, goods=NO_GOODS, companies=(*others, factory))
        for factory in player.factories
    )


def batch(made):
    return made.works("extract", "produce", raw=0)


BUTTONS = {
    r"^Extract (\d+)": lambda m: m.raw,
    r"^Produce (\d+)": lambda m: m.goods,
    r"^Sell \+(\d+)": lambda m: m.cash,
    r"Borrow (\d+)": lambda m: m.cash,
    r"Repay (\d+)": lambda m: -m.cash,
    r"pay (\d+)": lambda m: -m.cash,
    r"get (\d+)": lambda m: m.cash,
    r"no payment": lambda m: not m.cash,
    r"Buy (\d+) raw from \S+ for (\d+)": lambda m: (m.raw, -m.cash),
}
TOASTS = {
    r"You extract (\d+)": lambda m: m.raw,
    r"You produce (\d+)": lambda m: m.goods,
    r"You (?:sell goods for|borrow|get) (\d+)🪙": lambda m: m.cash,
    r"(?:You|you) (?:re)?pay (\d+)": lambda m: -m.cash,
    r"(?:Rivals pay|Your rival pays) (\d+)": lambda m: m.rivals_lose,
    r"taxes nobody": lambda m: not m.rivals_lose and not m.cash,
    r"You get (\d+) raw for (\d+)": lambda m: (m.raw, -m.cash),
}
BASKETS = {
    r"Earns (\d+) coins every 3 turns": lambda m: earns(m, m.after),
    r"turns \(now (\d+)\)": lambda m: earns(m, m.before),
    r"Piles up (\d+) goods every 2 turns": batch,
    r"Piles up (\d+) raw": lambda m: m.works("extract"),
    r"Produce (\d+) goods": lambda m: m.works("produce"),
    r"Sell up to (\d+) at a time": lambda m: m.works("sell", goods=(999,) * 3),
    r"Sell (\d+) of your goods": lambda m: m.works("sell"),
    r"You will have (\d+) coins, and the Bank will ask (\d+)": lambda m: (m.after.cash, m.owes(1)),
    r"no Audit tax": lambda m: not m.tax(replace(m.after, cash=100)),
    r"may choose to Audit you|Audit to tax half": lambda m: m.tax(replace(m.after, cash=100)) == 50,
    r"swap the mine for a factory": lambda m: m.can_swap(m.after.mines, "produce"),
    r"swap the factory for a store": lambda m: m.can_swap(m.after.factories, "sell"),
    r"(?i)no store for your (\d+)": lambda m: m.idle_goods,
    r"no factory for (?:your )?(\d+)": lambda m: m.idle_raw,
    r"(?si)\A(?!.*no store for)": lambda m: not m.idle_goods,
    r"(?s)\A(?!.*no factory for)": lambda m: not m.idle_raw,
}
RARE_BASKETS = {
    r"swap both for a store": lambda m: m.can_swap(m.after.companies, "sell"),
    r"need a factory, but none": lambda m: not m.can_swap(m.after.companies, "produce"),
    r"need a store, but none": lambda m: not m.can_swap(m.after.companies, "sell"),
}
OWN_BASKETS = {r"Cash: (\d+)🪙 now, (\d+)🪙 after": lambda m: (m.before.cash, m.after.cash)}
HINTS = {
    r"you will have (\d+) raw|raw material to (\d+)": lambda m: m.after.raw,
    r"goods to sell for (\d+)|turn your goods into (\d+)": lambda m: m.sells_in_all(),
    r"goods pile up to (\d+)": lambda m: sum(m.after.goods),
    r"net worth rises to (\d+)": lambda m: m.after.net_worth,
    r"less (\d+)🪙 of interest next turn": lambda m: m.owes(1) - m.after.debt,
    r"rises to \d+ of \d+$": lambda m: not m.after.loan or not m.has_next_turn or m.owes(1) == m.after.debt,
    r"this chain earns (\d+)": lambda m: earns(m, m.after),
    r"pile up (\d+) goods every two": batch,
    r"then produce (\d+)": lambda m: m.works("produce"),
    r"then extract (\d+)": lambda m: m.works("extract"),
    r"then sell goods for (\d+)": lambda m: m.works("sell"),
    r"would take (\d+)🪙 (?:less|now)": lambda m: m.tax(m.before) - m.tax(m.after),
    r"raises the (\d+)": lambda m: m.after.cash >= m.owes(1) and m.owes(1),
    r"it frees (\d+)": lambda m: m.cash,
    r"have (\d+)🪙 for larger": lambda m: m.after.cash,
    r"owe (\d+)🪙 in (\d+) turns?": lambda m, _, turns: (m.owes(turns), turns),
    r"would add (\d+)🪙 in (\d+) turns?": lambda m, _, n: (asked(m.state, m.seat, n) + m.cash, n),
    r"the Bank asks (\d+)🪙 now, .* only (\d+)": lambda m: (-m.cash, turns_to_bankruptcy(m.state, m.seat)),
    r"have (\d+) turns? to repay up to (\d+)": lambda m, n, _: (
        turns_to_bankruptcy(m.state, m.seat) - 1,
        m.owes(n),
    ),
    r"rivals lose (\d+)": lambda m: m.rivals_lose,
    r"you lose (\d+)": lambda m: -m.cash,
    r"you pay nothing": lambda m: not m.cash,
    r"sale worth (\d+)|from producing (\d+)": lambda m: max(m.holds_up().values(), default=0),
}


def check(claims, text, made, seen):
    """Holds each claim in a text to the move. A function with more parameters is also given the figures."""
    for pattern, truth in claims.items():
        for match in re.finditer(pattern, text):
            said = tuple(int(figure) for figure in match.groups() if figure)
            found = truth(made, *said[: truth.__code__.co_argcount - 1])
            assert (found if isinstance(found, tuple) else (found,)) == (said or (True,)), (text, made.move)
            seen[pattern] += 1
