#!/usr/bin/env python3
"""Builds everything, verifies every answer, and prints the benchmark's tables in Markdown."""

import argparse
import os
from pathlib import Path

from suite import (
    bindings,
    design,
    harness,
    improving,
    limits,
    mechanics,
    pipes,
    releases,
    roll,
    states,
    stubborn,
    sweep,
    variants,
)


def main() -> None:
    arguments: argparse.Namespace
    sections = {
        "roll": roll.against_rivals,
        "moved": roll.with_other_ends,
        "scaling": roll.scaling,
        "states": states.against_a_queue,
        "sweep": lambda: sweep.sweep(arguments.first_seed),
        "mechanics": mechanics.against_the_plain_search,
        "refine": improving.refining,
        "stubborn": lambda: stubborn.families(arguments.first_seed),
        "plumber": pipes.plumber,
        "net": pipes.net,
        "grids": variants.grids,
        "turns": variants.fewest_turns,
        "generate": pipes.generators,
        "design": design.requests,
        "book": variants.book,
        "distinct": bindings.distinct,
        "python": lambda: bindings.python(arguments.rules),
        "web": bindings.web,
        "game": bindings.game,
        "limits": limits.overruns,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(sections)} (default: all)")
    parser.add_argument("--bloxorz", type=Path, help="also time these stages: JSON lines with `input` and `expect`")
    parser.add_argument("--published", type=Path, action="append", help="also time the roll levels of such a file")
    parser.add_argument("--rules", type=Path, help="also time the class `Roll` of this plain Python file")
    parser.add_argument("--first-seed", type=int, default=100_000, help="for `sweep` and `stubborn`")
    parser.add_argument("--against", type=Path, help="only compare with the `qturn` and `s33` in this folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - sections.keys():
        parser.error(f"no such section: {', '.join(unknown)}")
    harness.build()
    print(f"{harness.processor()}, {os.cpu_count()} cores\n")
    if arguments.against:
        return releases.against(arguments.against.resolve())
    for name in arguments.sections or sections:
        sections[name]()
    if arguments.bloxorz:
        roll.bloxorz(arguments.bloxorz)
    if arguments.published:
        improving.published(arguments.published)


if __name__ == "__main__":
    main()
