"""Choosing a move from a board's buttons alone, with no knowledge of the position."""

from random import Random

from bot.playground.chats import Button, Message


def moves_of(board: Message) -> list[Button]:
    return [each for each in board.buttons if (each.data or "").startswith("g:") and "🔒" not in each.text]


def action_of(button: Button) -> str:
    """A button's data ends with its action and an argument. A link has neither."""
    return f"::{button.data or ''}".split(":")[-2]


def _arg_of(button: Button) -> str:
    return (button.data or "").rpartition(":")[2]


def sensible(board: Message, rng: Random) -> Button:
    """A button that brings either game nearer its end. The board must offer a move."""
    moves, by_action = moves_of(board), dict[str, list[Button]]()
    for move in moves:
        by_action.setdefault(action_of(move), []).append(move)
    if "pass" in by_action and action_of(board.buttons[0]) == "go":
        fields = {_arg_of(move): move for move in (*by_action.get("go", []), *by_action.get("page", []))}
        order = ["sales", "production", "extraction", "market"]
        if "sales" not in fields and rng.random() < 0.2:
            order.reverse()
        if fields.keys().isdisjoint({"sales", "production", "extraction"}) and rng.random() < 0.3:
            order.clear()  # the Market may have nothing to offer
        return next((fields[field] for field in order if field in fields), by_action["pass"][0])
    if "own" in by_action:
        chains = [move for move in by_action["own"] if "chain" in move.text or "цепочка" in move.text]
        return (chains or by_action["own"])[0]
    is_draft = "draft" in by_action or any(action_of(each) == "confirm" for each in board.buttons)
    if is_draft and not by_action.keys() & {"decline", "pass"}:
        return by_action["page"][-1]
    if "roll" in by_action:
        return by_action["roll"][0]
    if "erect" in by_action:
        return by_action["erect"][-1]
    if folded := [move for move in by_action.get("page", []) if _arg_of(move) == "landmarks"]:
        return folded[0]
    if "build" in by_action and rng.random() < 0.6:
        return rng.choice(by_action["build"][:6])
    if "dice" in by_action:
        return by_action.get("always", by_action["dice"])[0]
    for action in ("decline", "pass"):
        if action in by_action:
            return by_action[action][0]
    return rng.choice([move for move in moves if action_of(move) not in ("hint", "undo", "got_it")])
