"""Answers for property tests: few enough things that they collide, in many forms."""

from hypothesis import strategies as st

FORMS = [
    *["giraffe", "Giraffes", "girafe", "giraff", "the giraffe", "bird", "birs", "bear", "bears", "bera"],
    *["rock and roll", "rock 'n' roll", "rock roll", "man in the moon", "man on the moon", "man moon"],
    *["Pikachu", "pikachoo", "pikachus", "glass", "glasses", "couch", "sofa", "tree house", "treehouse"],
    *["7 seas", "seven seas", "dog moon", "big box", "🍕", "pizza", "", "?", " ", None, "x" * 201],
]


@st.composite
def mistyped(draw, words=("elephant", "crocodile", "hot dog", "cat", "car", "zorblax", "peanut butter")):
    word = draw(st.sampled_from(words))
    for _ in range(draw(st.integers(0, 2))):
        at, cut = draw(st.integers(0, len(word))), draw(st.integers(0, 1))
        word = word[:at] + draw(st.text("aeilnprst", max_size=1)) + word[at + cut :]
    return word


answers = st.one_of(st.sampled_from(FORMS), mistyped())
any_text = st.text(st.characters(), max_size=30) | st.text("ab1 .-'&+#\n\x00é\u200b\ud800ﷺ", max_size=12)
games = st.sampled_from(["visualeyes", "eye-to-eye"])


def sheets(most=5):
    return st.dictionaries(st.sampled_from("ABCDEF"), st.lists(answers, max_size=most), max_size=6)
