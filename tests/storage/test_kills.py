import pytest

from support.kills import kill_often


@pytest.mark.long
def test_a_killed_game_resumes_at_its_last_move_or_the_one_before(tmp_path):
    assert max(lost for lost, _ in kill_often(tmp_path, 8)) <= 1
