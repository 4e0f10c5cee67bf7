from random import Random

from core.ai.breeding import Population
from core.ai.machi_koro.genes import ListGenes
from core.games.machi_koro.data import Card


def test_breeding_finds_what_is_scored_through_the_noise():
    def merit(plan):
        return 2 * plan.items.count(Card.CAFE) - len(plan.items) + 3 * (plan.saves == 2)

    rng = Random(1)
    population = Population(ListGenes(), 20, rng)
    first = max(map(merit, population.plans))
    for _ in range(40):
        population.select([merit(plan) + rng.gauss(0, 2) for plan in population.plans])
    assert merit(population.survivors[0]) > max(first, 8)
