"""The buttons of each question, and what they mean."""

from collections.abc import Sequence
from dataclasses import replace

from bot.views.buttons import rows_of
from bot.views.machi_koro import cards
from bot.views.machi_koro.text import copy_code, read_copy
from bot.views.protocol import Edit, Habit, Intent, Play
from bot.views.scene import Scene
from core.games.machi_koro import moves
from core.games.machi_koro.candidates import moves as legal_moves
from core.games.machi_koro.choices import copies_of
from core.games.machi_koro.data import HARBOR_BONUS, LANDMARK_COSTS, SPECS, Card, Effect, Landmark
from core.games.machi_koro.state import Phase, State
from core.store.letters import Button, Keyboard
from core.table.model import Draft

# More cards than this get the picture's pictograms, so that the picture stays on the screen.
MOST_NAMED = 8
NARROW = 7  # the longest label that fits a quarter of a phone

_PLAIN: dict[str, moves.Move] = {
    "pass": moves.Pass(),
    "reroll": moves.Reroll(),
    "add_two": moves.AddTwo(),
    "invest": moves.Invest(),
}


def keyboard(scene: Scene[State]) -> Keyboard:
    state, t, key = scene.state, scene.t, scene.key
    if scene.table.awaited is None:
        return []
    keep = key(t("mk-keep", total=state.total), "pass")
    match state.phase:
        case Phase.DICE:
            return [
                [key(t("mk-dice", n=count), "dice", count, "primary") for count in (1, 2)],
                [key(t("mk-always", n=count), "always", count) for count in (1, 2)],
            ]
        case Phase.REROLL:
            return [[keep, key(t("mk-reroll"), "reroll")]]
        case Phase.HARBOR:
            return [[keep, key(t("mk-add-two", total=state.total + HARBOR_BONUS), "add_two")]]
        case Phase.INVEST:
            return [[key(t("mk-invest"), "invest"), key(t("mk-no"), "pass")]]
        case Phase.CHOICE:
            return _choice(scene)
        case _:
            return _build(scene)


def _build(scene: Scene[State]) -> Keyboard:
    """Only what can be built now. The picture and the look-ups show the rest."""
    t, legal = scene.t, legal_moves(scene.state)
    affordable = [move.card for move in legal if isinstance(move, moves.Build)]
    rows = _card_rows(scene, [(card, f" {SPECS[card].cost}¢", "build", card) for card in affordable])
    rows += _landmark_rows(scene, [move.landmark for move in legal if isinstance(move, moves.Erect)], "erect")
    last = [scene.key(t("mk-save"), "pass")]
    if scene.table.seats[scene.state.seat].habit:
        last.append(scene.key(t("mk-ask-me"), "always", 0))
    return [*rows, last]


def _card_rows(scene: Scene[State], offered: Sequence[tuple[Card, str, str, str]]) -> Keyboard:
    """Each is a card, what follows its name, and the button's action and argument."""
    if len(offered) <= MOST_NAMED:
        return rows_of(
            [scene.key(cards.labelled(scene.t, card) + after, *tap) for card, after, *tap in offered], 2
        )
    rows: Keyboard = [[]]
    for card, after, action, arg in offered:
        label = f"{cards.rolls(card).replace('–', '-')}{cards.PICTOGRAMS[card]}{after.strip()}"
        row = [*rows[-1], scene.key(label, action, arg)]
        if len(row) > (4 if all(len(button.text) <= NARROW for button in row) else 3):
            rows.append(row[-1:])
        else:
            rows[-1] = row
    return rows


def _landmark_rows(scene: Scene[State], landmarks: Sequence[Landmark], action: str) -> Keyboard:
    named, buttons = len(landmarks) <= 4, []
    for landmark in landmarks:
        name = f" {scene.t(f'mk-short-{landmark}')} " if named else ""
        label = f"{cards.LANDMARK_ICONS[landmark]}{name}{LANDMARK_COSTS[landmark]}¢"
        buttons.append(scene.key(label, action, landmark, "success" if action == "erect" else "danger"))
    return rows_of(buttons, 2 if named else 6)


def _copy_rows(scene: Scene[State], seat: int, action: str, before: str, after: str = "") -> Keyboard:
    copies = copies_of(scene.state.cities[seat])
    return _card_rows(
        scene, [(c.card, "🚫" * c.closed, action, f"{before}{copy_code(c)}{after}") for c in copies]
    )


def _rivals(scene: Scene[State], seats: Sequence[int], action: str, before: str = "") -> Keyboard:
    cities = scene.state.cities
    return [
        [scene.key(f"{scene.who(seat)} · {cities[seat].coins}¢", action, f"{before}{seat}")] for seat in seats
    ]


def _choice(scene: Scene[State]) -> Keyboard:
    state, t = scene.state, scene.t
    firing, rivals = state.pending[0], sorted(state.opponents)
    decline: list[Button] = [scene.key(t("mk-no"), "pass")]
    match SPECS[firing.card].effect, scene.table.draft.page.split("."):
        case Effect.TARGET, [""]:
            return _rivals(
                scene, [m.seat for m in legal_moves(state) if isinstance(m, moves.Target)], "target"
            )
        case Effect.DEMOLISH, [""]:
            return _landmark_rows(scene, state.city.landmarks, "demolish")
        case Effect.SWAP, [""]:
            return [*_rivals(scene, rivals, "page", "swap."), decline]
        case Effect.SWAP, ["swap", seat] if int(seat) in rivals:
            return [*_copy_rows(scene, int(seat), "page", f"swap.{seat}."), [scene.back(), *decline]]
        case Effect.SWAP, ["swap", seat, code] if int(seat) in rivals:
            # Cards go by number here: two names would not fit into a button's data.
            taken = copies_of(state.cities[int(seat)]).index(read_copy(code))
            return [
                *_copy_rows(scene, state.seat, "swap", f"{seat}.{taken}."),
                [scene.back(f"swap.{seat}"), *decline],
            ]
        case Effect.GIVE, [""]:
            action, before, after = (
                ("give", "", f".{rivals[0]}") if len(rivals) == 1 else ("page", "give.", "")
            )
            unfired = [[scene.key(t("mk-unfired"), action, f"{before}{firing.card}?{after}")]] * (
                firing.copies > 1
            )
            return [*_copy_rows(scene, state.seat, action, before, after), *unfired]
        case Effect.GIVE, ["give", code]:
            return [
                *_rivals(scene, rivals, "give", f"{copy_code(read_copy(code))}{'?' * code.endswith('?')}."),
                [scene.back()],
            ]
        case Effect.RENOVATE, [""]:
            kinds = {move.card for move in legal_moves(state) if isinstance(move, moves.Renovate)}
            standing = [
                card for card in Card if card in kinds and any(city.open(card) for city in state.cities)
            ]
            takings = {card: sum(state.cities[seat].open(card) for seat in rivals) for card in standing}
            rows = _card_rows(scene, [(card, f" +{takings[card]}", "renovate", card) for card in standing])
            return rows + [
                [scene.key(t("mk-close-none"), "renovate", card)] for card in kinds.difference(standing)
            ]
        case Effect.EXHIBIT, [""]:
            own = [move.card for move in legal_moves(state) if isinstance(move, moves.Exhibit)]
            return [*_card_rows(scene, [(card, "", "exhibit", card) for card in own]), decline]
    raise LookupError(scene.table.draft.page)


def press(scene: Scene[State], action: str, arg: str) -> Intent:
    if action in _PLAIN:
        return Play(_PLAIN[action])
    match action, arg.split("."):
        case "build", _:
            return Play(moves.Build(Card(arg)))
        case "erect", _:
            return Play(moves.Erect(Landmark(arg)))
        case "dice", _:
            return Play(moves.Dice(int(arg)))
        case "always", ["0"]:
            return Habit(None, scene.t("mk-habit-cleared"))
        case "always", ["1" | "2"]:
            return Habit(moves.Dice(int(arg)), scene.t("mk-habit-set", n=int(arg)))
        case "target", _:
            return Play(moves.Target(int(arg)))
        case "demolish", _:
            return Play(moves.Demolish(Landmark(arg)))
        case "renovate", _:
            return Play(moves.Renovate(Card(arg)))
        case "exhibit", _:
            return Play(moves.Exhibit(Card(arg)))
        case "swap", [seat, taken, given]:
            take = copies_of(scene.state.cities[int(seat)])[int(taken)]
            return Play(moves.Swap(read_copy(given), int(seat), take))
        case "give", [code, seat]:
            return Play(moves.Give(read_copy(code), int(seat), unfired=code.endswith("?")))
        case "page", _ if scene.state.phase is Phase.CHOICE:
            # A page that cannot be drawn must never be stored.
            _choice(Scene(replace(scene.table, draft=Draft(arg)), scene.t))
            return Edit(Draft(arg))
    raise LookupError(action)
