"""Adding a game's outcome to the score of its series."""

from dataclasses import replace

from core.table.model import AnySeat, AnyTable, Score, Series, Status


def series_after(table: AnyTable) -> Series:
    """Gives the series with this game in it, if it was played and won. A shared win counts for each."""
    if table.status is not Status.FINISHED or not table.is_kept:
        return table.series
    scores = table.series.scores
    for seat in table.winners:
        scores = _with(scores, _score_for(table.seats[seat], 1))
    return Series(table.series.id, table.series.games + 1, scores)


def scoreboard(table: AnyTable) -> list[Score]:
    """Gives the wins of all who have any, and of all who sit at this table, most first."""
    scores = series_after(table).scores
    for seat in table.seats:
        scores = scores if seat.forgotten else _with(scores, _score_for(seat, 0))
    return sorted(scores, key=lambda score: -score.wins)


def without(series: Series, user: int) -> Series:
    """Keeps the user's wins, under nobody's name."""
    scores: tuple[Score, ...] = ()
    for score in series.scores:
        scores = _with(scores, Score(score.wins) if score.user == user else score)
    return replace(series, scores=scores)


def _score_for(seat: AnySeat, wins: int) -> Score:
    return Score(wins, level=seat.level) if seat.is_robot else Score(wins, seat.user, seat.name)


def _with(scores: tuple[Score, ...], more: Score) -> tuple[Score, ...]:
    by_holder = {(score.user, score.level): score for score in scores}
    earlier = by_holder.get(holder := (more.user, more.level), Score(0))
    return tuple((by_holder | {holder: replace(more, wins=earlier.wins + more.wins)}).values())
