import json

import pytest
import reasoning_gym
from reasoning_gym.factory import create_curriculum

import quarterturn as qt
import quarterturn.reasoning_gym
from quarterturn.prompts import prompt

NAMES = ["quarterturn_roll", "quarterturn_plumber", "quarterturn_net"]


@pytest.mark.parametrize(
    ("name", "options"),
    [(name, {}) for name in NAMES] + [(NAMES[2], {"grid": "hexagonal", "wrap": True}), (NAMES[2], {"barriers": 3})],
)
def test_the_stored_answer_scores_1_and_a_wrong_one_0(name, options):
    data, again = (reasoning_gym.create_dataset(name, size=8, seed=1, options=options) for _ in range(2))
    entries = json.loads(json.dumps(list(data)))
    assert list(data) == list(again) and len({entry["question"] for entry in entries}) == 8
    for entry in entries:
        right, board = entry["answer"], entry["question"].split("\n\n")[-1]
        assert data.score_answer(right, entry) == data.score_answer(f"Hm.\n<answer>\n{right}\n</answer>", entry) == 1
        assert [data.score_answer(wrong, entry) for wrong in (right[:-1], board, "impossible", "", None, "\ud800")] == [
            0
        ] * 6


def test_any_right_answer_scores():
    entry = {"metadata": {"level": json.dumps({"kind": "roll", "rows": ["S###", "#..#", "#..#", "###G"]})}}
    score = reasoning_gym.get_score_answer_fn(NAMES[0])
    assert [score(answer, entry) for answer in ("RRDD", "DDRR", "RLRRDD")] == [1, 1, 4 / 6]


@pytest.mark.parametrize("name", NAMES)
def test_the_curriculum_raises_the_size_and_the_grade(name):
    curriculum = create_curriculum(name)
    first = curriculum.generate_configuration()
    curriculum.set_global_level(3)
    last = curriculum.generate_configuration({"seed": 1, "size": 3})
    assert last.max_width > first.max_width and (first.difficulty, last.difficulty) == ("easy", "hard")
    for entry in reasoning_gym.create_dataset(name, **vars(last)):
        assert qt.analyze(entry["metadata"]["level"])["difficulty"] == "hard"


def test_the_prompt_has_the_rules_of_the_tiles_that_are_present():
    [plain], [full] = (qt.generate("roll", (12, 8), seed=1, with_=things) for things in ([], "fragile,switches,splits"))
    words = ["fragile", "bridge", "The switch at", "has the targets"]
    assert [(word in prompt(plain), word in prompt(full)) for word in words] == [(False, True)] * 4


@pytest.mark.parametrize(("kind", "options"), [("roll", {}), ("plumber", {}), ("net", {}), ("net", {"rule": "closed"})])
def test_the_prompt_explains_every_mark_of_its_board(kind, options):
    [level] = qt.generate(kind, (8, 8), seed=1, **options)
    rules, board = prompt(level).split("\n\n")
    assert board.split() == level["rows"] and set(board) <= set(rules)


@pytest.mark.parametrize("name", NAMES)
def test_hard_items_come_with_no_size_given(name):
    for entry in reasoning_gym.create_dataset(name, size=2, seed=1, difficulty="hard"):
        assert qt.analyze(entry["metadata"]["level"])["difficulty"] == "hard" and "<answer>" in entry["question"]


def test_excluded_levels_are_not_made_again():
    train = qt.generate("plumber", difficulty="easy", seed=1, count=3)
    test = qt.generate("plumber", difficulty="easy", seed=1, count=4, exclude=train)
    assert len(test) == 4 and not any(level in train for level in test)
