"""Gymnasium environments: `Quarterturn/Roll-v1` and `-v0`, `Quarterturn/Plumber-v0` and `Quarterturn/Net-v0`.

A win gives a reward of 1, and nothing else gives any. `info` holds `action_mask`, `moves_left`, `best_action` and
`level`. docs/python.md describes the actions and the observations.
"""

import sys
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import TimeLimit
from numpy.typing import NDArray

from ._functions import Puzzles, generate, request
from ._native import Batch

Array = NDArray[Any]
INFO = ("action_mask", "moves_left", "best_action", "level")
METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
SIZES = {"roll": (8, 6), "plumber": (6, 6), "net": (5, 5)}


def register() -> None:
    for kind, version in [*((kind, 0) for kind in SIZES), ("roll", 1)]:
        gymnasium.register(
            f"Quarterturn/{kind.title()}-v{version}",
            entry_point="quarterturn.envs:_limited_env",
            vector_entry_point="quarterturn.envs:PuzzleVectorEnv",
            kwargs={"kind": kind, "version": version},
        )


def _default_steps(batch: Batch) -> int:
    """Enough for every level of the pool, with as many again to spare."""
    return max(200, 2 * batch.longest)


def _limited_env(**options: Any) -> gymnasium.Env[Array, np.int64]:
    """A registered limit cannot depend on the pool, so this sets the default one."""
    # Gymnasium keeps the caller's own limit from an entry point, and would put it around ours.
    caller = sys._getframe(1).f_locals
    is_limited = caller.get("max_episode_steps") or getattr(caller.get("env_spec"), "max_episode_steps", None)
    env = PuzzleEnv(**options)
    return env if is_limited else TimeLimit(env, _default_steps(env._batch))


_limited_env.metadata = METADATA  # type: ignore[attr-defined]


def _batch(
    count: int, render_mode: str | None, kind: str, levels: Puzzles | None = None, version: int = 0, **options: Any
) -> Batch:
    if "autoreset_mode" in options:
        raise ValueError(
            "`autoreset_mode` is for a vector: give it to `make_vec`, in `vector_kwargs` for sync or async"
        )
    if render_mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f"expected the render mode ansi or rgb_array, found {render_mode!r}")
    if levels is None:
        seed, number = options.pop("level_seed", 0), options.pop("num_levels", 500)
        # With one solution, the turns that are left are exact.
        levels = generate(kind, seed=seed, count=number, **{"size": SIZES[kind], "unique": kind != "roll", **options})
    elif options:
        raise ValueError(f"`levels` leaves nothing to generate, so it takes no `{next(iter(options))}`")
    return Batch(request("play", levels, {"kind": kind, "version": version}), count)


class PuzzleEnv(gymnasium.Env[Array, np.int64]):
    """One game at a time, on a level that each reset draws from a pool.

    The pool is `levels`, or else `num_levels` puzzles of the series `level_seed`, made with `size` and any other
    option of `generate`. `reset(options={"level": 3})` picks one, counted from 0.
    """

    metadata = METADATA

    def __init__(self, kind: str, render_mode: str | None = None, **pool: Any) -> None:
        self._batch = _batch(1, render_mode, kind, **pool)
        self._is_seeded = self._is_over = False
        self.render_mode = render_mode
        self.observation_space = Box(0, 255, self._batch.shape, np.uint8)
        self.action_space = Discrete(self._batch.actions)
        self._seen = self._batch.reset([], None)

    def _sight(self) -> tuple[Array, dict[str, Any]]:
        planes, masks, *numbers, _ = self._seen
        return planes[0].copy(), dict(zip(INFO, [masks[0].copy(), *(int(row[0]) for row in numbers)], strict=True))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**63))
        self._seen = self._batch.reset([(0, seed)], (options or {}).get("level"))
        self._is_seeded, self._is_over = True, False
        return self._sight()

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        was_over = self._is_over
        if not was_over:
            self._seen = self._batch.step(np.array([action], np.int64))
        planes, info = self._sight()
        self._is_over = info["moves_left"] <= 0
        return planes, float(info["moves_left"] == 0 and not was_over), self._is_over, False, info

    def action_masks(self) -> Array:
        """The mask as Stable-Baselines3's maskable agents ask for it."""
        return np.asarray(self._seen[1][0], bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return (self._batch.texts() if self.render_mode == "ansi" else self._batch.pictures())[0]


class PuzzleVectorEnv(VectorEnv[Array, Array, Array]):
    """Many copies, stepped in one call. By default, a copy whose episode has ended is reset by its next step."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        kind: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **pool: Any,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self._batch = _batch(num_envs, render_mode, kind, **pool)
        if max_episode_steps != -1:
            self._batch.most_steps = _default_steps(self._batch) if max_episode_steps is None else max_episode_steps
        self._ended = np.zeros(num_envs, bool)
        self._is_seeded = False
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = Box(0, 255, self._batch.shape, np.uint8)
        self.single_action_space = Discrete(self._batch.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        everyone = np.ones(num_envs, bool)
        everyone.flags.writeable = False
        self._who_has_info = {f"_{key}": everyone for key in INFO}

    def _info(self, rows: Sequence[Array]) -> dict[str, Any]:
        return dict(zip(INFO, rows, strict=True), **self._who_has_info)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Copy `i` gets the seed `seed + i`. The option `reset_mask` picks the copies, and `level` their level."""
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**62))
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds, options = seed or [None] * self.num_envs, options or {}
        if len(seeds) != self.num_envs:
            raise ValueError(f"expected {self.num_envs} seeds, found {len(seeds)}")
        copies = np.flatnonzero(options.get("reset_mask", np.ones(self.num_envs))).tolist()
        planes, *rows, _ = self._batch.reset([(copy, seeds[copy]) for copy in copies], options.get("level"))
        self._is_seeded, self._ended[copies] = True, False
        return planes, self._info(rows)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ValueError("autoreset is disabled: first reset the copies that have ended, with `reset_mask`")
        planes, *rows, truncated = self._batch.step(np.ascontiguousarray(actions, np.int64).ravel())
        moves_left, info = rows[1], self._info(rows)
        terminated = moves_left <= 0
        if self.autoreset_mode is not AutoresetMode.NEXT_STEP:
            self._ended = terminated | truncated
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            planes, info = self._begin_again(planes, rows)
        return planes, (moves_left == 0).astype(np.float64), terminated, truncated, info

    def _begin_again(self, planes: Array, rows: Sequence[Array]) -> tuple[Array, dict[str, Any]]:
        """Resets the copies that have ended, and puts what they last saw in `final_obs` and `final_info`."""
        ended, final_obs = self._ended.copy(), np.full(self.num_envs, None, object)
        for copy in np.flatnonzero(ended):
            final_obs[copy] = planes[copy]
        final_info = {key: (row.T * ended).T for key, row in zip(INFO, rows, strict=True)}
        final_info |= {f"_{key}": ended for key in INFO}
        planes, info = self.reset(options={"reset_mask": ended})
        return planes, info | {
            "final_obs": final_obs,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended,
        }

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._batch.texts() if self.render_mode == "ansi" else self._batch.pictures())
