import pytest

from support.monkey import Monkey


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_raises_no_exception_or_warning_and_finds_no_stuck_table(hands, seed):
    monkey = Monkey(hands, seed)
    monkey.run(1500)
    assert len(monkey.visited) > 10
