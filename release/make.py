#!/usr/bin/env python3
"""Makes a release for this machine in target/dist/, and tries each of its files as a user with no Rust would."""

import argparse
import os
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import licences
import trial
from tools import EXE, IS_WINDOWS, ROOT, host, metadata, run

DIST, WEB = ROOT / "target/dist", ROOT / "target/web"
OWN_LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"]
COMPLETIONS = {"bash": "qturn.bash", "zsh": "_qturn", "fish": "qturn.fish", "powershell": "_qturn.ps1"}


def the_version() -> str:
    """That of the crates, from which the wheel and the npm package take theirs."""
    crates = [crate for crate in metadata()["packages"] if ROOT / "crates" in Path(crate["manifest_path"]).parents]
    versions: dict[str, str] = {crate["name"]: crate["version"] for crate in crates}
    if len(set(versions.values())) != 1:
        raise SystemExit(f"error: the crates' versions differ: {versions}")
    return versions["qturn"]


def for_other_machines() -> dict[str, str]:
    """Variables for a build that gives away no folder of this machine, and needs no runtime installed."""
    flags = [f"--remap-path-prefix={Path.home()}=~", f"--remap-path-prefix={ROOT}=."]
    flags += ["-Ctarget-feature=+crt-static"] if IS_WINDOWS else []
    return {**os.environ, "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags)}


def write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())


def archive(version: str, scratch: Path) -> Path:
    run("cargo", "build", "--locked", "--release", "--target", host(), "--bins", env=for_other_machines())
    built = Path(metadata()["target_directory"], host(), "release")
    folder = scratch / f"quarterturn-{version}-{host()}"
    for name in ["docs", "examples"]:
        shutil.copytree(ROOT / name, folder / name)
    for name in ["README.md", "ARCHITECTURE.md", *OWN_LICENCES]:
        shutil.copy(ROOT / name, folder)
    for name in ["qturn", "s33"]:
        shutil.copy(built / f"{name}{EXE}", folder)
    for shell, name in COMPLETIONS.items():
        write(folder / "completions" / name, run(built / f"qturn{EXE}", "completions", shell))
    write(folder / "qturn.1", run(built / f"qturn{EXE}", "man"))
    write(folder / licences.FILE, licences.notices("qturn"))
    kind = "zip" if IS_WINDOWS else "gztar"
    return Path(shutil.make_archive(str(folder), kind, scratch, folder.name))


def wheel(version: str, scratch: Path) -> Path:
    # pyproject.toml takes in every LICENSE-* beside it.
    write(ROOT / licences.FILE, licences.notices("quarterturn-python"))
    try:
        run(sys.executable, "-m", "maturin", "build", "--target", host(), "--out", scratch, env=for_other_machines())
    finally:
        (ROOT / licences.FILE).unlink()
    [path] = scratch.glob(f"quarterturn-{version}-*-abi3-*.whl")
    return path


def npm(version: str, scratch: Path) -> Path:
    shutil.copytree(WEB / "package", scratch, dirs_exist_ok=True)
    write(scratch / licences.FILE, licences.notices())
    run("npm", "pack", "--silent", cwd=scratch)
    return scratch / f"quarterturn-{version}.tgz"


def site(version: str, scratch: Path) -> Path:
    """The folder itself gets the licences too, since Pages takes it from there."""
    for name in OWN_LICENCES:
        shutil.copy(ROOT / name, WEB / "site")
    write(WEB / "site" / licences.FILE, licences.notices())
    return Path(shutil.make_archive(str(scratch / f"quarterturn-{version}-site"), "zip", WEB / "site"))


PARTS = {
    "archive": (archive, trial.archive),
    "wheel": (wheel, trial.wheel),
    "npm": (npm, trial.npm),
    "site": (site, trial.site),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="make just these")
    parser.add_argument("--tag", help="refuse unless this is v and the version; an empty one is ignored")
    arguments = parser.parse_args()
    version = the_version()
    if arguments.tag and arguments.tag != f"v{version}":
        parser.error(f"the tag is {arguments.tag}, but Cargo.toml has the version {version}")
    if "wheel" in arguments.only and not find_spec("maturin"):
        parser.error("the wheel needs maturin: pip install -r release/requirements.txt")

    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir(parents=True)
    # First, since qturn takes the game's page in when it is built.
    run("node", "web/build.js", *([] if {"npm", "site"} & set(arguments.only) else ["--game"]))
    for make, attempt in map(PARTS.__getitem__, arguments.only):
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory(prefix="new user ") as home:
            path = make(version, Path(scratch))
            attempt(path, version, Path(home))
            shutil.copy(path, DIST)
        print(f"made and tried target/dist/{path.name}", flush=True)


if __name__ == "__main__":
    main()
