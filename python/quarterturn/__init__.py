"""Exact, fast solvers and tools for rolling-box and pipe puzzles.

A puzzle is text in any format that `qturn` reads, or a level file as a dict. Results are the dicts that `--json`
prints. Options are the command line's, as keywords: `time_limit=5` for `--time-limit 5`, and `with_` for `--with`.
Bad input raises a `ValueError`.

>>> solve({"kind": "roll", "rows": ["S##G"]})["moves"]
'RR'
"""

from importlib.util import find_spec

from ._functions import (
    Level,
    Puzzle,
    Svg,
    analyze,
    analyze_many,
    check,
    check_many,
    convert,
    generate,
    refine,
    render,
    solve,
    solve_many,
)

__all__ = [
    "Level",
    "Puzzle",
    "Svg",
    "analyze",
    "analyze_many",
    "check",
    "check_many",
    "convert",
    "generate",
    "refine",
    "render",
    "solve",
    "solve_many",
]

if find_spec("gymnasium"):
    from .envs import register

    register()
