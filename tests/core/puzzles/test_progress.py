from core.puzzles.progress import AGAIN_AFTER, OwnMistake, StockProgress, Tally, due_mistake


def test_the_stock_gets_harder_with_each_solution_and_repeats_nothing_until_it_is_used_up():
    progress, numbers = StockProgress(), []
    for is_right in [True] * 3 + [False] + [True] * 18:
        numbers.append(number := progress.next_of(20, lambda _: True))
        progress = progress.after(number, is_right, 20)
    assert numbers[:5] == [0, 5, 10, 15, 4]
    assert sorted(numbers[:20]) == list(range(20)) and numbers[20:] == numbers[:2]


def test_a_puzzle_that_does_not_suit_is_passed_over():
    assert StockProgress(place=4).next_of(10, lambda number: number > 7) == 8


def test_a_missed_mistake_comes_again_some_days_later_and_a_solved_one_never():
    mistake = OwnMistake(None, None, None, None, found=0, due=0)
    missed, solved = mistake.after(False, 100), mistake.after(True, 100)
    assert due_mistake({"a": missed, "b": solved}, 100 + AGAIN_AFTER - 1) is None
    assert due_mistake({"a": missed, "b": solved}, 100 + AGAIN_AFTER) == "a"
    assert solved.after(False, 200).due is None


def test_a_miss_ends_the_row():
    assert Tally().after(True).after(True).after(False).after(True) == Tally(solved=3, in_a_row=1, best=2)
