"""The lessons' positions. The learner moves first, and the numbers are always the built-in ones."""

from core.games.business_club.data import FACTORIES, SHOPS, Company, Field, Kind, Length
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.state import Companies, Player, State, exchanged

AUDIT_MARGIN = 10
"""The first lesson advises an audit that costs a rival so much more than the learner."""


def _companies(*kinds: tuple[Kind, int]) -> Companies:
    """One company of each kind and volume."""
    return tuple(sorted(_company(kind, volume) for kind, volume in kinds))


def _company(kind: Kind, volume: int) -> Company:
    return next(each for each in BUILT_IN.companies if (each.kind, each.volume) == (kind, volume))


def _position(learner: Player, rival: Player, length: Length, round: int) -> State:
    market = exchanged(BUILT_IN.companies, (*learner.companies, *rival.companies), ())
    return State((learner, rival), market, *BUILT_IN.ending(length), round, turn=2 * (round - 1))


_RIVALS_CHAIN = _companies((Kind.MINE, 20), (Kind.PLANE_FACTORY, 15), (Kind.PLANE_SHOP, 15))
_EVERY_MINE = tuple(company for company in BUILT_IN.companies if company.kind is Kind.MINE)
_SMALL_CHAIN = _companies((Kind.MINE, 10), (Kind.PLANE_FACTORY, 10), (Kind.PLANE_SHOP, 10))

_FIRST_CHAIN = _position(Player(42), Player(0, companies=_SMALL_CHAIN), Length.STANDARD, round=1)
_AUDIT_AND_BATCHES = _position(
    Player(5, 20, (20, 0, 0), _companies((Kind.MINE, 20), (Kind.CAR_FACTORY, 20))),
    Player(20, companies=_RIVALS_CHAIN),
    Length.QUICK,
    round=7,
)
_LOAN = _position(Player(0, goods=(50, 0, 0)), Player(20), Length.LONG, round=6)
_LARGEST = _companies(*((kind, 25) for kind in (*FACTORIES, *SHOPS)), (Kind.SUPERMARKET, 30))
_CORNERED_MINES = _position(
    Player(30, companies=_LARGEST),
    Player(0, 75, companies=(*_EVERY_MINE, _company(Kind.PLANE_FACTORY, 10)), field=Field.CLUB),
    Length.STANDARD,
    round=15,
)

LESSONS = (_FIRST_CHAIN, _AUDIT_AND_BATCHES, _LOAN, _CORNERED_MINES)
