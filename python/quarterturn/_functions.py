"""The commands as functions. They only turn arguments into JSON, and results back."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias, overload

from . import _native

Puzzle: TypeAlias = str | Mapping[str, Any]
Puzzles: TypeAlias = Puzzle | Iterable[Puzzle]


class Level(dict[str, Any]):
    """A level file as a dict, which draws itself in a notebook."""

    def _repr_svg_(self) -> str:
        return render(self, cell=32)


class Svg(str):
    """The text of a picture, which shows itself in a notebook."""

    def _repr_svg_(self) -> str:
        return str(self)


def _plain(value: Any) -> Any:
    """What JSON has no spelling of: NumPy's numbers and arrays, any mapping, and the dates that TOML files hold."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "isoformat"):
        return {"$toml": value.isoformat()}
    if isinstance(value, Mapping):
        return dict(value)
    raise ValueError(f"expected text, numbers, lists and dicts, found {type(value).__name__}")


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":"))


def request(
    call: str, puzzles: Puzzles, options: dict[str, Any], answers: Iterable[str] = (), many: bool = True
) -> str:
    listed = [puzzles] if isinstance(puzzles, str | Mapping) else list(puzzles)
    return _ENCODER.encode(
        {"call": call, "puzzles": listed, "answers": list(answers), "options": options, "many": many}
    )


def _one(call: str, puzzle: Puzzle, options: dict[str, Any], answers: Iterable[str] = ()) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(_native.call(request(call, [puzzle], options, answers, many=False), False))[0]
    return result


def _many(call: str, puzzles: Puzzles, options: dict[str, Any], answers: Iterable[str] = ()) -> list[Any]:
    results: list[Any] = json.loads(_native.call(request(call, puzzles, options, answers), True))
    return results


def solve(puzzle: Puzzle, **options: Any) -> dict[str, Any]:
    """Finds a solution, a shortest one for roll and plumber. `status` is `solved`, `unsolvable` or `undecided`.

    Options: `format`, `wrap`, `level`, `time_limit` in seconds, and `memory_limit` in MiB.
    """
    return _one("solve", puzzle, options)


def solve_many(puzzles: Puzzles, **options: Any) -> list[dict[str, Any]]:
    """`solve` on all cores, for a list, a pack or a text of several puzzles. The time limit is for each."""
    return _many("solve", puzzles, options)


def analyze(puzzle: Puzzle, **options: Any) -> dict[str, Any]:
    """As `solve`, and also `unique`, `rating`, `difficulty` and what else a designer needs to know.

    With `what_if=True`, it lists each cell of a roll level whose change would change the best length.
    """
    return _one("analyze", puzzle, options)


def analyze_many(puzzles: Puzzles, **options: Any) -> list[dict[str, Any]]:
    """`analyze` on all cores."""
    return _many("analyze", puzzles, options)


def check(puzzle: Puzzle, answer: str | None, **options: Any) -> dict[str, Any]:
    """Marks an answer with a `verdict`, a `score`, the `answer` that was taken and, unless it is right, a `reason`.

    A bad answer raises nothing.

    Options, beside those of `solve`: `extract` finds the answer in prose, `any_length` accepts any win, and
    `shortest` asks a plumber path to have the fewest cells.
    """
    return _one("check", puzzle, options, [answer or ""])


def check_many(puzzles: Puzzles, answers: Iterable[str | None], **options: Any) -> list[dict[str, Any]]:
    """`check` on all cores, with one answer for each puzzle."""
    if isinstance(answers, str):
        raise TypeError("expected a list of answers, found one text")
    return _many("check", puzzles, options, (answer or "" for answer in answers))


def generate(
    kind: str,
    size: tuple[int, int] | str | None = None,
    *,
    seed: int | None = None,
    exclude: Puzzles = (),
    **options: Any,
) -> list[Level]:
    """Makes a list of `count` puzzles of a kind, `roll`, `plumber` or `net`, on all cores. `size` is (width, height).

    With a `difficulty`, the size may be left out. None is alike to a puzzle of `exclude`, even turned or mirrored.
    The other options are those of `qturn generate`, such as `start`, `distinct`, `unique`, `difficulty`,
    `min_length`, `with_` and `campaign`. Without a seed, each call gives other puzzles.
    """
    order = {"kind": kind, "size": size, "seed": secrets.randbits(63) if seed is None else seed, **options}
    return [Level(level) for level in _many("generate", exclude, order)]


def refine(puzzle: Puzzle, **options: Any) -> list[Level]:
    """Changes a level as little as it can, and gives a list of up to `count` results, the best first.

    The options are those of `qturn refine`: the promises of `generate`, `longest`, `vary`, `changes`, `keep`,
    `outline` and `seed`. With no promise, it raises the rating.
    """
    return [Level(level) for level in json.loads(_native.call(request("refine", [puzzle], options, many=False), True))]


def prompt(level: Puzzle) -> str:
    """The rules and the board of a level, such as `generate` gives. `check` reads the answer that it asks for."""
    text: str = json.loads(_native.call(request("prompt", [level], {}, many=False), False))[0]
    return text


def convert(puzzles: Puzzles, to: str, **options: Any) -> str:
    """Writes one puzzle or several in a format. Several in `toml` are a pack."""
    text: str = _many("convert", puzzles, {"to": to, **options})[0]
    return text


@overload
def render(puzzles: Puzzles, to: Literal["svg"] = "svg", **options: Any) -> Svg: ...
@overload
def render(puzzles: Puzzles, to: Literal["png", "gif"], **options: Any) -> bytes: ...
def render(puzzles: Puzzles, to: str = "svg", **options: Any) -> Svg | bytes:
    """Draws a puzzle, or a contact sheet of several. Options: `solution`, `theme` and `cell`."""
    picture = _native.render(request("render", puzzles, {"to": to, **options}))
    return Svg(picture.decode()) if to == "svg" else picture
