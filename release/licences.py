"""The notices of all that a package holds and others made: crates, the fonts in them, and bundled JavaScript."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools import ROOT, host, metadata, run

FILE = "LICENSE-THIRD-PARTY.txt"
NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.(rs|js|ts|py|toml|spdx)$)", re.IGNORECASE)
NOT_BUILT = {"tests", "examples", "benches", "node_modules"}
# What web/assemble-game.js bundles.
SCRIPTS = ["lzma1"]
INTRODUCTION = """\
This package of Quarterturn holds the following work of others, and Rust's standard library, which is by the Rust
Project Developers under MIT or Apache-2.0. Each text stands once, after the parts that it is for.
"""


def crates(package: str, target: str) -> set[tuple[str, str]]:
    """The names and versions of those that are linked into a package."""
    options = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target]
    lines = run("cargo", "tree", "--locked", "--package", package, *options).splitlines()
    return {(name, version.removeprefix("v")) for name, version, *_ in map(str.split, lines)}


def texts(folder: Path, about: Any) -> Iterator[str]:
    """Those of a crate or an npm package, from any depth: a font or a table may have its own."""
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    paths = [path for path in paths if NOTICE.match(path.name) and NOT_BUILT.isdisjoint(path.parts)]
    yield from ((folder / path).read_text("utf-8", errors="replace") for path in paths)
    if any(len(path.parts) == 1 for path in paths):
        return
    # Some name a licence and leave its text out.
    choices = re.split(r" OR |/", about["license"] or "")
    if "Apache-2.0" in choices:
        yield (ROOT / "LICENSE-APACHE").read_text("utf-8")
    elif "MIT" in choices:
        terms = (ROOT / "LICENSE-MIT").read_text("utf-8")
        authors = ", ".join(about.get("authors", [])) or f"the authors of {about['name']}"
        yield f"Copyright (c) {authors}\n\n{terms[terms.index('Permission is') :]}"
    else:
        raise SystemExit(f"error: {about['name']} has no text of its licence, {about['license']}")


def notices(native: str | None = None) -> str:
    """For the engine and the game's page, which every package holds, and for a crate built for this machine."""
    linked = crates("quarterturn-wasm", "wasm32-unknown-unknown") | (crates(native, host()) if native else set())
    parts = [
        (Path(crate["manifest_path"]).parent, crate)
        for crate in metadata()["packages"]
        if crate["source"] and (crate["name"], crate["version"]) in linked
    ]
    for folder in (ROOT / "web/node_modules" / name for name in SCRIPTS):
        parts.append((folder, json.loads((folder / "package.json").read_bytes())))

    users: dict[str, set[str]] = defaultdict(set)
    for folder, about in parts:
        for text in texts(folder, about):
            users[text.strip()].add(f"{about['name']} {about['version']} ({about['license']})")
    sections = ("\n".join(["=" * 79, *sorted(names), "-" * 79, text, ""]) for text, names in users.items())
    return "\n".join([INTRODUCTION, *sections])
