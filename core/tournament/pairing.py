"""Seating a round: `_cost` says what is wrong with a table, and a search makes the sum small."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product, takewhile
from random import Random

from core.tournament.history import TURN, History
from core.tournament.scoring import Game, Round

Table = tuple[int, ...]
"""A table of one is the bye."""

MOST_ROUNDS = 7
SMALL_FIELD = 10
"""A larger field that stays the same cannot run out of fresh pairs within `MOST_ROUNDS`."""
PATIENCE = 1000
"""Rounds tried before looking less far ahead. To prove that no plan exists can take seconds."""
# Each outweighs all that can come after it in one round.
SECOND_BYE, THIRD_TURN, REPEAT = 10**14, 10**10, 10**6


def pair(players: Sequence[int], earlier: Sequence[Round], seats: int, rng: Random) -> Round:
    """Seats two players or more by score, at tables of `seats` at most. The best table comes first."""
    past, field = History(earlier), rng.sample(players, len(players))
    if seats == 2:
        planned = _looking_ahead(field, past) if len(field) <= SMALL_FIELD else None
        tables = planned or _owed_first(_matching(field, past, rng), past.lead)
    else:
        tables = [_in_order_of_play(table, past, rng) for table in _groups(field, seats, past, rng)]
    tables.sort(
        key=lambda table: sorted((past.points[player] for player in table), reverse=True), reverse=True
    )
    bye = next((table[0] for table in tables if len(table) == 1), None)
    return Round(tuple(Game(table) for table in tables if len(table) > 1), bye)


def _cost(table: Table, past: History, seats: int, is_smaller: bool = False) -> int:
    if len(table) == 1:
        (player,) = table
        # A latecomer has no points, but has come to play.
        return SECOND_BYE * past.byes[player] + 100 * past.points[player] + 2000 * (not past.games[player])
    rivals = list(combinations(table, 2))
    return (
        THIRD_TURN * (seats == 2 and _is_lopsided(table, past.lead))
        + REPEAT * sum(past.met[each] for each in rivals)
        + sum((past.points[one] - past.points[other]) ** 2 for one, other in rivals) // len(table)
        # The least lead goes first, so this spreads those who are owed a first turn over the tables.
        + 8 * min(past.lead[player] for player in table)
        + 300 * is_smaller * sum(past.smaller_tables[player] for player in table)
    )


def _is_lopsided(table: Table, lead: Counter[int]) -> bool:
    """Both have gone first twice more than second, or the reverse, so one would get to three."""
    return min(lead[player] for player in table) >= TURN or max(lead[player] for player in table) <= -TURN


def _matching(field: list[int], past: History, rng: Random) -> list[Table]:
    import rustworkx  # Here, so that only the worker loads it.

    graph: rustworkx.PyGraph[Table, int] = rustworkx.PyGraph()
    graph.add_nodes_from([(player,) for player in field] + [()] * (len(field) % 2))
    for one, other in combinations(graph.node_indices(), 2):
        # The low bits settle ties by our seed, whatever order the library works in.
        graph.add_edge(one, other, rng.getrandbits(24) - (_cost(graph[one] + graph[other], past, 2) << 30))
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [graph[one] + graph[other] for one, other in sorted(map(sorted, matched))]


def _looking_ahead(field: list[int], past: History) -> list[Table] | None:
    """Gives the cheapest faultless round of those that leave the most faultless rounds after them.

    Three careless rounds can leave six players' unmet pairs in two triangles, which no fourth round fits.
    """
    fresh = {frozenset(each) for each in combinations(field, 2) if not past.met[each]}
    if len(field) % 2:
        fresh |= {frozenset([player]) for player in field if not past.byes[player]}

    tried = 0

    def lasts(tables: list[Table], fresh: set[frozenset[int]], lead: Counter[int], rounds: int) -> bool:
        nonlocal tried
        tried += 1
        fresh, lead = fresh - set(map(frozenset, tables)), lead.copy()
        for first, second in (table for table in tables if len(table) == 2):
            lead.update({first: TURN // 2, second: -TURN // 2})
        return rounds == 1 or any(
            lasts(_owed_first(each, lead), fresh, lead, rounds - 1)
            for each in takewhile(lambda _: tried < PATIENCE, _faultless(sorted(field), fresh, lead))
        )

    choices = sorted(_faultless(field, fresh, past.lead), key=lambda c: sum(_cost(t, past, 2) for t in c))
    most = min(sum(player in table for table in fresh) for player in field)
    if len(field) % 2:
        most = min(most, sum(len(table) == 1 for table in fresh))
    for rounds in range(min(most, MOST_ROUNDS - past.rounds), 0, -1):
        tried = 0
        for choice in choices:
            # Between equals the draw goes first. Failing that, the lower number does, as `lasts` had planned.
            for tables in (_owed_first(choice, past.lead), _owed_first(map(sorted, choice), past.lead)):
                if lasts(tables, fresh, past.lead, rounds):
                    return tables
            if tried >= PATIENCE:
                break
    return None


def _faultless(field: list[int], fresh: set[frozenset[int]], lead: Counter[int]) -> Iterator[list[Table]]:
    """Gives every round of `fresh` tables in which none is lopsided."""
    if not field:
        yield []
        return
    tables: list[Table] = [(field[0],)] * (len(field) % 2) + [(field[0], other) for other in field[1:]]
    for table in tables:
        if frozenset(table) in fresh and (len(table) == 1 or not _is_lopsided(table, lead)):
            rest = [player for player in field if player not in table]
            yield from ([table, *others] for others in _faultless(rest, fresh, lead))


def _owed_first(tables: Iterable[Sequence[int]], lead: Counter[int]) -> list[Table]:
    return [tuple(sorted(table, key=lambda player: lead[player])) for table in tables]


def _groups(field: list[int], seats: int, past: History, rng: Random) -> list[Table]:
    """Improves plain grouping by score, and also some random seatings, since swaps can get stuck."""
    count = -(-len(field) // seats)
    ends = [len(field) * number // count for number in range(count + 1)]
    starts = [sorted(field, key=lambda player: -past.points[player])]
    starts += [rng.sample(field, len(field)) for _ in range(min(8, 64 // len(field) - 1))]
    seatings = ([tuple(start[ends[n] : ends[n + 1]]) for n in range(count)] for start in starts)
    return min(_swapped(tables, seats, past) for tables in seatings)[1]


def _swapped(tables: list[Table], seats: int, past: History) -> tuple[int, list[Table]]:
    """Swaps two players for as long as that lowers the cost. Gives the cost and the tables."""
    largest = max(map(len, tables))

    @cache
    def cost(table: Table) -> int:
        return _cost(table, past, seats, is_smaller=len(table) < largest)

    before = None
    while tables != before:
        before = tables.copy()
        for a, b in combinations(range(len(tables)), 2):
            for i, j in product(range(len(tables[a])), range(len(tables[b]))):
                one = (*tables[a][:i], tables[b][j], *tables[a][i + 1 :])
                other = (*tables[b][:j], tables[a][i], *tables[b][j + 1 :])
                if cost(one) + cost(other) < cost(tables[a]) + cost(tables[b]):
                    tables[a], tables[b] = one, other
    return sum(map(cost, tables)), tables


def _in_order_of_play(table: Table, past: History, rng: Random) -> Table:
    order = sorted(rng.sample(table, len(table)), key=lambda player: -past.lateness[player])
    first = min(order, key=lambda player: past.lead[player])
    return (first, *(player for player in order if player != first))
