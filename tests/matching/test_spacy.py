import numpy as np
import pytest

from visualeyes_judge import InputError, Judge, MissingExtraError, score_round


@pytest.fixture(scope="module")
def nlp():
    spacy = pytest.importorskip("spacy")

    pipeline = spacy.blank("en")
    vectors = {
        "pupper": [1, 0, 0],
        "pooch": [1, 0.1, 0],
        "cat": [0, 1, 0],
        "dog": [0, 1, 0.1],
        "mud": [0, 0, 1],
    }
    for word, vector in vectors.items():
        pipeline.vocab.set_vector(word, np.array(vector, np.float32))
    return pipeline


def test_a_pipeline_widens_the_questions(judge, nlp):
    assert judge.compare("pupper", "pooch").verdict == "different"
    assert Judge(nlp=nlp).compare("pupper", "pooch").verdict == "ask"


def test_a_pipeline_does_not_ask_about_neighbours_or_strangers(nlp):
    assert Judge(nlp=nlp).compare("cat", "dog").verdict == "different"
    assert Judge(nlp=nlp).compare("pupper", "mud").verdict == "different"


def test_a_pipeline_never_changes_a_group(nlp):
    sheets = {"Ann": ["pupper", "cat"], "Bo": ["pooch", "cats"]}
    plain, wide = (score_round(sheets, game="eye-to-eye", judge=judge) for judge in (Judge(), Judge(nlp=nlp)))
    assert wide.answers == plain.answers
    assert [question.texts for question in wide.questions] == [("pooch", "pupper")]


def test_a_pipeline_can_be_named(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert Judge(nlp=str(tmp_path)).compare("pupper", "pooch").verdict == "ask"
    with pytest.raises(InputError, match="spacy download no_such_model"):
        Judge(nlp="no_such_model")


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setattr("visualeyes_judge.judge.find_spec", lambda name: None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[spacy\]"'):
        Judge(nlp="en_core_web_lg")
