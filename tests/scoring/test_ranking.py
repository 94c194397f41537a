import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge.scoring import Game, best_first, ranks_of


@given(st.sampled_from(Game), st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4))), st.booleans())
def test_a_rank_is_one_more_than_the_number_of_players_ahead(game, players, by_agreement):
    scores, agreement = np.array(players, np.int64).reshape(-1, 2).T
    keys = [(-s, a * by_agreement) if game == "eye-to-eye" else (s, 0) for s, a in players]
    ranks = ranks_of(game, scores, agreement if by_agreement else None)
    assert ranks.tolist() == [1 + sum(other > own for other in keys) for own in keys]
    assert best_first(ranks, 3) == sorted(range(len(keys)), key=keys.__getitem__, reverse=True)[:3]
