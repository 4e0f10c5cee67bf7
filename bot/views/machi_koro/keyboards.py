"""The buttons of each question."""

from collections.abc import Sequence

from bot.views.buttons import Button, Keyboard, rows_of
from bot.views.machi_koro import labels
from bot.views.machi_koro.actions import Action, back, copy_code, read_copy
from bot.views.table_view import TableView
from core.games.machi_koro import moves
from core.games.machi_koro.candidates import moves as legal_moves
from core.games.machi_koro.choices import copies_of
from core.games.machi_koro.data import HARBOR_BONUS, LANDMARK_COSTS, SPECS, Card, Effect, Landmark
from core.games.machi_koro.state import Phase, State

# More cards than this get the picture's pictograms, so that the picture stays on the screen.
MOST_NAMED = 8
NARROW = 7  # the longest label that fits a quarter of a phone


def keyboard(view: TableView[State]) -> Keyboard:
    state, t, button = view.state, view.t, view.move_button
    if view.table.awaited is None:
        return []
    keep = button(t("mk-keep", total=state.total), Action.PASS)
    match state.phase:
        case Phase.DICE:
            return [
                [button(t("mk-dice", n=count), Action.DICE, count, "primary") for count in (1, 2)],
                [button(t("mk-always", n=count), Action.ALWAYS, count) for count in (1, 2)],
            ]
        case Phase.REROLL:
            return [[keep, button(t("mk-reroll"), Action.REROLL)]]
        case Phase.HARBOR:
            return [[keep, button(t("mk-add-two", total=state.total + HARBOR_BONUS), Action.ADD_TWO)]]
        case Phase.INVEST:
            return [[button(t("mk-invest"), Action.INVEST), button(t("mk-no"), Action.PASS)]]
        case Phase.CHOICE:
            return _choice(view)
        case _:
            return _build(view)


def _build(view: TableView[State]) -> Keyboard:
    """Offers what can be built now. The picture and the look-ups show the rest."""
    t, legal = view.t, legal_moves(view.state)
    affordable = [move.card for move in legal if isinstance(move, moves.Build)]
    rows = _card_rows(view, [(card, f" {SPECS[card].cost}¢", Action.BUILD, card) for card in affordable])
    rows += _landmark_rows(
        view, [move.landmark for move in legal if isinstance(move, moves.Erect)], Action.ERECT
    )
    last = [view.move_button(t("mk-save"), Action.PASS)]
    if view.table.seats[view.state.seat].habit:
        last.append(view.move_button(t("mk-ask-me"), Action.ALWAYS, 0))
    return [*rows, last]


def _card_rows(view: TableView[State], offered: Sequence[tuple[Card, str, Action, str]]) -> Keyboard:
    """Each is a card, what follows its name, and the button's action and argument."""
    if len(offered) <= MOST_NAMED:
        return rows_of(
            [
                view.move_button(labels.labelled(view.t, card) + after, action, arg)
                for card, after, action, arg in offered
            ],
            2,
        )
    rows: Keyboard = [[]]
    for card, after, action, arg in offered:
        label = f"{labels.rolls(card).replace('–', '-')}{labels.PICTOGRAMS[card]}{after.strip()}"
        row = [*rows[-1], view.move_button(label, action, arg)]
        if len(row) > (4 if all(len(button.text) <= NARROW for button in row) else 3):
            rows.append(row[-1:])
        else:
            rows[-1] = row
    return rows


def _landmark_rows(view: TableView[State], landmarks: Sequence[Landmark], action: Action) -> Keyboard:
    named, buttons = len(landmarks) <= 4, []
    for landmark in landmarks:
        name = f" {view.t(f'mk-short-{landmark}')} " if named else ""
        label = f"{labels.LANDMARK_ICONS[landmark]}{name}{LANDMARK_COSTS[landmark]}¢"
        buttons.append(
            view.move_button(label, action, landmark, "success" if action is Action.ERECT else "danger")
        )
    return rows_of(buttons, 2 if named else 6)


def _copy_rows(view: TableView[State], seat: int, action: Action, before: str, after: str = "") -> Keyboard:
    copies = copies_of(view.state.cities[seat])
    return _card_rows(
        view, [(c.card, "🚫" * c.closed, action, f"{before}{copy_code(c)}{after}") for c in copies]
    )


def _rivals(view: TableView[State], seats: Sequence[int], action: Action, before: str = "") -> Keyboard:
    cities = view.state.cities
    return [
        [view.move_button(f"{view.who(seat)} · {cities[seat].coins}¢", action, f"{before}{seat}")]
        for seat in seats
    ]


def _choice(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    firing, rivals = state.pending[0], sorted(state.opponents)
    decline: list[Button] = [view.move_button(t("mk-no"), Action.PASS)]
    match SPECS[firing.card].effect, view.table.draft.page.split("."):
        case Effect.TARGET, [""]:
            return _rivals(
                view, [m.seat for m in legal_moves(state) if isinstance(m, moves.Target)], Action.TARGET
            )
        case Effect.DEMOLISH, [""]:
            return _landmark_rows(view, state.city.landmarks, Action.DEMOLISH)
        case Effect.SWAP, [""]:
            return [*_rivals(view, rivals, Action.PAGE, "swap."), decline]
        case Effect.SWAP, ["swap", seat] if int(seat) in rivals:
            return [*_copy_rows(view, int(seat), Action.PAGE, f"swap.{seat}."), [back(view), *decline]]
        case Effect.SWAP, ["swap", seat, code] if int(seat) in rivals:
            # Cards go by number here: two names would not fit into a button's data.
            taken = copies_of(state.cities[int(seat)]).index(read_copy(code))
            return [
                *_copy_rows(view, state.seat, Action.SWAP, f"{seat}.{taken}."),
                [back(view, f"swap.{seat}"), *decline],
            ]
        case Effect.GIVE, [""]:
            action, before, after = (
                (Action.GIVE, "", f".{rivals[0]}") if len(rivals) == 1 else (Action.PAGE, "give.", "")
            )
            unfired = [[view.move_button(t("mk-unfired"), action, f"{before}{firing.card}?{after}")]] * (
                firing.copies > 1
            )
            return [*_copy_rows(view, state.seat, action, before, after), *unfired]
        case Effect.GIVE, ["give", code]:
            return [
                *_rivals(
                    view, rivals, Action.GIVE, f"{copy_code(read_copy(code))}{'?' * code.endswith('?')}."
                ),
                [back(view)],
            ]
        case Effect.RENOVATE, [""]:
            kinds = {move.card for move in legal_moves(state) if isinstance(move, moves.Renovate)}
            standing = [
                card for card in Card if card in kinds and any(city.open(card) for city in state.cities)
            ]
            takings = {card: sum(state.cities[seat].open(card) for seat in rivals) for card in standing}
            rows = _card_rows(
                view, [(card, f" +{takings[card]}", Action.RENOVATE, card) for card in standing]
            )
            return rows + [
                [view.move_button(t("mk-close-none"), Action.RENOVATE, card)]
                for card in kinds.difference(standing)
            ]
        case Effect.EXHIBIT, [""]:
            own = [move.card for move in legal_moves(state) if isinstance(move, moves.Exhibit)]
            return [*_card_rows(view, [(card, "", Action.EXHIBIT, card) for card in own]), decline]
    raise LookupError(view.table.draft.page)
