"""How shopping lists are bred."""

from dataclasses import dataclass, field, replace
from random import Random

from core.ai.machi_koro.shopping import ALWAYS, Item, ShoppingList
from core.games.machi_koro.data import COUNTED_BY, ONE_DIE, PILE, SPECS, Landmark
from core.games.machi_koro.state import Options

_LONGEST = 26
_SAVES = (0, 0, 1, 2, 3, 5, 8, ALWAYS)
_BARS = (0.5, 0.75, 1.0, 1.0, 1.25, 1.5)


@dataclass(frozen=True)
class ListGenes:
    options: Options = field(default_factory=Options)

    def random(self, rng: Random) -> ShoppingList:
        """Makes a list of a few kinds of card, in the order of their rolls, with landmarks among them."""
        cards = [card for card in self.options.cards if SPECS[card].low <= ONE_DIE or rng.random() < 0.5]
        kinds = set(rng.sample(cards, rng.randint(2, 4)))
        for card in sorted(kinds):
            if suppliers := [other for other in COUNTED_BY[card] if other in self.options.cards]:
                kinds.add(rng.choice(suppliers))
        items: list[Item] = []
        for card in filter(kinds.__contains__, self.options.cards):
            if SPECS[card].low > ONE_DIE and Landmark.TRAIN_STATION not in items:
                items.append(Landmark.TRAIN_STATION)
            items += [card] * rng.randint(1, PILE)
        items.insert(rng.randint(len(items) // 2, len(items)), rng.choice(self.options.landmarks))
        return self._with_rules(tuple(items), rng)

    def child(self, mother: ShoppingList, father: ShoppingList, rng: Random) -> ShoppingList:
        items = list(mother.items)
        if rng.random() < 0.4:
            cut = rng.randint(0, len(items))
            items[cut:] = father.items[cut:]
        for _ in range(rng.choice((1, 1, 2, 3))):
            self._change(items, rng)
        other = self._with_rules((), rng)
        rules = {
            rule: getattr(rng.choices((mother, father, other), (7, 2, 1))[0], rule)
            for rule in ("dice", "saves", "bar", "dearest_first")
        }
        return replace(mother, items=tuple(items[:_LONGEST]), **rules)

    def _change(self, items: list[Item], rng: Random) -> None:
        """Drops, moves or repeats a line, or adds a new one."""
        kind = rng.choice(("drop", "move", "repeat", "add")) if items else "add"
        if kind == "add":
            offered: list[Item] = [*self.options.cards, *self.options.landmarks]
            item = rng.choice(offered)
        else:
            line = rng.randrange(len(items))
            item = items[line] if kind == "repeat" else items.pop(line)
        if kind != "drop":
            items.insert(rng.randint(0, len(items)), item)

    def _with_rules(self, items: tuple[Item, ...], rng: Random) -> ShoppingList:
        dice = rng.choice((0, 0, 1, 2))
        return ShoppingList(items, dice, rng.choice(_SAVES), rng.choice(_BARS), rng.random() < 0.5)
