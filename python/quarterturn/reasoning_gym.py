"""Importing this registers the reasoning-gym data sets `quarterturn_roll`, `quarterturn_plumber` and `quarterturn_net`."""

import json
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar

from reasoning_gym.coaching import BaseCurriculum, RangeAttributeDefinition, ScalarAttributeDefinition
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import register_dataset

from ._functions import Level, check, convert, generate, solve
from .prompts import prompt


@dataclass
class Config:
    """Each item's sides are drawn between the least and the most. `options` go to `quarterturn.generate`.

    A board that proves too small for `difficulty` gives way to one that is chosen for the grade.
    """

    min_width: int = 5
    max_width: int = 7
    min_height: int = 5
    max_height: int = 7
    difficulty: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    seed: int | None = None
    size: int = 500

    def validate(self) -> None:
        assert 2 <= self.min_width <= self.max_width, "expected 2 <= min_width <= max_width"
        assert 2 <= self.min_height <= self.max_height, "expected 2 <= min_height <= max_height"


@dataclass
class RollConfig(Config):
    min_width: int = 7
    max_width: int = 9


class Dataset(ProceduralDataset):
    kind: ClassVar[str]

    def __init__(self, config: Config) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)

    def __getitem__(self, idx: int) -> dict[str, Any]:
        config, rng = self.config, Random(f"{self.seed}/{idx}")
        widths, heights = (config.min_width, config.max_width), (config.min_height, config.max_height)
        size, difficulty = (rng.randint(*widths), rng.randint(*heights)), config.difficulty
        options = {"seed": self.seed, "start": idx, "difficulty": difficulty, **config.options}
        try:
            [level] = generate(self.kind, size, **options)
        except ValueError:
            if difficulty is None:
                raise
            [level] = generate(self.kind, **options)
        return {
            "question": prompt(level),
            "answer": _answer(level),
            "metadata": {
                "source_dataset": f"quarterturn_{self.kind}",
                "source_index": idx,
                # As text, since data set libraries would fill one level's keys in with another's.
                "level": json.dumps(level),
                "difficulty": {"width": widths, "height": heights, "difficulty": difficulty},
            },
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        """1 for any right answer, best ÷ given for a longer roll, and otherwise 0."""
        if not isinstance(answer, str):
            return 0.0
        text = answer.encode(errors="replace").decode()
        return float(check(entry["metadata"]["level"], text, extract=True)["score"] or 0)


def _answer(level: Level) -> str:
    solution = solve(level)
    if solution["status"] != "solved":
        return "impossible" if solution["status"] == "unsolvable" else "undecided"
    if level["kind"] == "net":
        width = len(solution["tiles"]) // len(level["rows"])
        board = {"grid": level["grid"], "width": width, "height": len(level["rows"]), "tiles": solution["tiles"]}
        return "\n".join(json.loads(convert(board, "json"))["rows"])
    return solution.get("moves") or " ".join(f"({row},{col})" for row, col in solution["path"])


class Curriculum(BaseCurriculum):
    """The smallest board has room for the hardest grade, since the two can be raised apart."""

    config: ClassVar[type[Config]] = Config
    widths: ClassVar[tuple[int, ...]]
    heights: ClassVar[tuple[int, ...]]

    def __init__(self) -> None:
        super().__init__(type(self).__name__, self.config)
        sides = [
            RangeAttributeDefinition(
                name=side,
                levels=list(levels),
                description=f"The {side} of the board",
                lower_field_name=f"min_{side}",
                upper_field_name=f"max_{side}",
            )
            for side, levels in (("width", self.widths), ("height", self.heights))
        ]
        grades = ["easy", "easy", "medium", "hard"]
        grade = ScalarAttributeDefinition(
            name="difficulty", field_name="difficulty", levels=grades, description="The grade"
        )
        self._define_attributes(*sides, grade)  # type: ignore[arg-type]


class RollDataset(Dataset):
    kind = "roll"


class RollCurriculum(Curriculum):
    config, widths, heights = RollConfig, (11, 12, 14, 16), (8, 9, 10, 11)


class PlumberDataset(Dataset):
    kind = "plumber"


class PlumberCurriculum(Curriculum):
    widths = heights = (7, 8, 10, 12)


class NetDataset(Dataset):
    kind = "net"


class NetCurriculum(Curriculum):
    widths = heights = (5, 7, 9, 11)


DATASETS: list[tuple[type[Dataset], Any]] = [
    (RollDataset, RollCurriculum),
    (PlumberDataset, PlumberCurriculum),
    (NetDataset, NetCurriculum),
]
for dataset, curriculum in DATASETS:
    register_dataset(f"quarterturn_{dataset.kind}", dataset, curriculum.config, curriculum)
