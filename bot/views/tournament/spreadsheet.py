"""The standings as a CSV file."""

import csv
from io import StringIO

from bot.views.tournament.view import TournamentView


def standings_file(view: TournamentView) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and splits lines at its own language's separator."""
    t, rounds, text = view.t, view.event.rounds, StringIO()
    writer = csv.writer(text, delimiter=t("csv-separator"), quoting=csv.QUOTE_NONNUMERIC)
    headings = [t("csv-place"), t("csv-name"), t("csv-points"), t("csv-opposition"), t("csv-wins")]
    writer.writerow([*headings, *(t("csv-round", n=n + 1) for n in range(len(rounds)))])
    for each in view.standings:
        by_round = [played.points_of(each.player) for played in rounds]
        name = _as_text(view.names[each.player])
        writer.writerow([each.place, name, each.points, each.opposition, each.wins, *by_round])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes a cell that begins with anything but a letter for a formula, a number or a date."""
    return name if name[0].isalpha() else f"'{name}"
