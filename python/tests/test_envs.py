import copy
import pickle
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import quarterturn as qt

ROOT = Path(__file__).parents[2]
NAMES = ["Quarterturn/Roll-v0", "Quarterturn/Plumber-v0", "Quarterturn/Net-v0", "Quarterturn/Roll-v1"]


@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_accepts_it(name):
    check_env(gymnasium.make(name, size=(6, 5), num_levels=20).unwrapped)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (NAMES[0], {"size": (12, 8), "with_": "fragile,switches,splits"}),
        (NAMES[3], {"size": (8, 6), "with_": "crumbling,gems,teleporters"}),
        (NAMES[3], {"size": (6, 6), "with_": "die"}),
        (NAMES[1], {}),
        (NAMES[2], {"wrap": True}),
        (NAMES[2], {"grid": "hexagonal"}),
    ],
)
def test_the_best_action_wins_in_exactly_the_moves_that_are_left(name, options):
    env, rng = gymnasium.make(name, num_levels=10, **options), np.random.default_rng(1)
    for seed in range(20):
        _, info = env.reset(seed=seed)
        for _ in range(seed % 4):
            _, _, is_over, _, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
        left, reward = info["moves_left"], 0
        while info["moves_left"] > 0:
            action = info["best_action"]
            assert info["action_mask"][action]
            left -= not ("Roll" in name and action == 4)
            _, reward, is_over, _, info = env.step(action)
            assert info["moves_left"] == left and is_over == (left == 0) == reward


def test_a_roll_is_as_the_solver_and_the_checker_say():
    levels = qt.generate("roll", (12, 8), seed=2, count=6, with_="switches,splits")
    env = gymnasium.make(NAMES[0], levels=levels)
    for index, level in enumerate(levels):
        (_, info), moves = env.reset(options={"level": index}), ""
        assert info["moves_left"] == qt.solve(level)["length"]
        while info["moves_left"]:
            moves += "URDLS"[info["best_action"]]
            info = env.step(info["best_action"])[4]
        assert qt.check(level, moves)["verdict"] == "right"


def test_what_is_seen_and_drawn_follows_the_bridges_and_a_lost_game_ends():
    level = {"kind": "roll", "rows": ["o#S==G"], "switches": [{"at": [1, 1], "close": [[1, 4], [1, 5]]}]}
    env = gymnasium.make(NAMES[0], levels=[level], render_mode="ansi")
    planes, info = env.reset()
    assert planes[:, 0].tolist() == [[6, 1, 1, 4, 4, 2], [0, 0, 1, 0, 0, 0], [1, 0, 0, 1, 1, 0]]
    assert info["action_mask"].tolist() == [0, 1, 0, 1, 0] and (env.step(0)[0] == planes).all()
    _, reward, is_over, _, info = env.step(3)
    assert (reward, is_over, info["moves_left"], env.render()) == (0, True, -1, "BB#--G\n")


def test_a_board_with_two_solutions_is_won_by_either():
    env = gymnasium.make(NAMES[2], levels=["2x1w:22"])
    for first, second in [(0, 3), (1, 2)]:
        env.reset()
        assert [env.step(action)[1] for action in (first, second)] == [0, 1]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("name", NAMES)
def test_the_vector_plays_as_gymnasiums_own_does(name, mode):
    options = {"num_envs": 5, "num_levels": 30, "size": (4, 3), "max_episode_steps": 16}
    ours = gymnasium.make_vec(name, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, qt.envs.PuzzleVectorEnv) and ours.observation_space == theirs.observation_space
    assert ours.metadata["autoreset_mode"] == mode
    results, rng, ends = [envs.reset(seed=7) for envs in (ours, theirs)], np.random.default_rng(0), np.zeros(2)
    for _ in range(300):
        np.testing.assert_equal(*([*result[:-1], listed(result[-1])] for result in results))
        best = results[0][-1]["best_action"]
        actions = np.where(rng.random(5) < 0.6, best, rng.integers(5, size=5))
        results = [envs.step(actions) for envs in (ours, theirs)]
        ends += [results[0][2].sum(), results[0][3].sum()]
        if mode == AutoresetMode.DISABLED and (ended := results[0][2] | results[0][3]).any():
            with pytest.raises(ValueError, match="reset_mask"):
                ours.step(actions)
            np.testing.assert_equal(*(envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)))
            for result in results:
                result[-1]["best_action"][ended] = 0
    assert ends.all()


def listed(info):
    return {key: list(value) if key == "final_obs" else value for key, value in info.items()}


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("make", [gymnasium.make, lambda name, **options: gymnasium.make_vec(name, 3, **options)])
@pytest.mark.parametrize("name", NAMES)
def test_a_copy_goes_on_from_where_it_was_made_and_apart(name, make, clone):
    def play(env, info):
        steps = []
        for _ in range(40):
            steps.append(env.step(info["best_action"]))
            info = steps[-1][-1]
        return steps, env.reset()

    env = make(name, num_levels=9, max_episode_steps=30)
    info = env.step(env.reset(seed=3)[1]["best_action"])[-1]
    twin = clone(env)
    np.testing.assert_equal(play(env, info), play(twin, info))


def test_the_default_limit_leaves_room_for_every_level_and_yields_to_the_callers():
    def steps(env, policy):
        info, count, is_over = env.reset(seed=1)[1], 0, False
        while not is_over:
            _, _, terminated, truncated, info = env.step(policy(info["best_action"]))
            count, is_over = count + 1, terminated | truncated
        return count, bool(np.all(terminated))

    for make in (gymnasium.make, gymnasium.make_vec):
        count, is_won = steps(make(NAMES[2], size=(17, 17), num_levels=2), lambda best: best)
        assert count > 200 and is_won
        for limit, options in [(200, {}), (7, {"max_episode_steps": 7}), (300, {"max_episode_steps": 300})]:
            assert steps(make(NAMES[2], num_levels=2, **options), lambda best: best * 0) == (limit, False)
    assert gymnasium.make(NAMES[0], num_levels=1).spec.max_episode_steps == 200


def test_what_cannot_be_played_is_refused():
    for levels, words in [
        (["3 1\n213"], "level 1: it cannot be won"),
        (["2x1:22"], "no roll puzzle"),
        ([], "at least one"),
    ]:
        with pytest.raises(ValueError, match=words):
            gymnasium.make(NAMES[0], levels=levels)
    envs = gymnasium.make_vec(NAMES[0], 2, num_levels=1)
    with pytest.raises(ValueError, match="each from 0 to 4"):
        envs.step(np.array([0, 5]))


def test_the_guides_agent_learns():
    trained, by_chance = runpy.run_path(str(ROOT / "python/examples/train.py"))["main"](600)
    assert trained > by_chance + 0.1


def test_roll_v1_tells_apart_what_v0_shows_alike():
    def wired(**wire):
        return {"kind": "roll", "rows": ["S##o##G", "=######"], "switches": [{"at": [1, 4], **wire}]}

    def split(*targets):
        return {"kind": "roll", "rows": ["S##@##G", "#######"], "splits": [{"at": [1, 4], "to": list(targets)}]}

    def views(name, levels):
        env = gymnasium.make(name, levels=levels)
        return len({env.reset(options={"level": index})[0].tobytes() for index in range(len(levels))})

    wires = [wired(**{verb: [[2, 1]]}) for verb in ["toggle", "open", "close"]]
    splits = [split([1, 5], [2, 2]), split([2, 2], [1, 5])]
    assert [views(name, levels) for name in (NAMES[0], NAMES[3]) for levels in (wires, splits)] == [1, 1, 3, 2]


def test_roll_v0_refuses_gems_and_v1_sees_them_go():
    level = {"kind": "roll", "rows": ["S#####G"], "gems": [[1, 2]]}
    with pytest.raises(ValueError, match="Roll-v1"):
        gymnasium.make(NAMES[0], levels=[level])
    env = gymnasium.make(NAMES[3], levels=[level])
    assert env.reset(seed=0)[0][4].tolist() == [[0, 1, 0, 0, 0, 0, 0]]
    assert not env.step(1)[0][4].any()
