// Writes web/studio/game.html, which the next build of qturn publishes games with; target/web/site/, the studio as
// static files; and target/web/quarterturn.tgz, the npm package. With --game, only the first.

import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const TARGET = "wasm32-unknown-unknown";

const { values } = parseArgs({ options: { game: { type: "boolean" } } });
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/**
 * @param {string} command A program and arguments that have no spaces.
 * @param {Record<string, string>} [variables]
 */
function run(command, variables) {
  const [program = "", ...words] = command.split(" ");
  const { status, error } = spawnSync(program, words, {
    stdio: "inherit",
    env: { ...process.env, ...variables },
  });
  if (error) console.error(`error: cannot start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Fetches the library for WebAssembly if Rust lacks it, and gives the variables under which Cargo finds it.
 * @returns {Record<string, string>}
 */
function toolchain() {
  const library = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
    encoding: "utf8",
  });
  if (existsSync(library.trim())) return {};
  if (process.platform === "win32" || spawnSync("micromamba", ["--version"]).error) {
    run(`rustup target add ${TARGET}`);
    return {};
  }
  const [prefix, packages] = ["target/rust-wasm", `rust=1.96.0 rust-std-${TARGET}=1.96.0`];
  if (!existsSync(`${prefix}/bin/cargo`))
    run(`micromamba create --quiet --yes --prefix ./${prefix} --channel conda-forge ${packages}`);
  return { PATH: resolve(prefix, "bin") + delimiter + process.env.PATH };
}

// A panic's message names its source file, which must not give away the folders of whoever built it.
const flags = [
  "-Ctarget-feature=+simd128",
  `--remap-path-prefix=${homedir()}=~`,
  `--remap-path-prefix=${process.cwd()}=.`,
];
const forEngine = { ...toolchain(), CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };

/**
 * @param {string} profile
 * @param {string} folder In `target/web`.
 * @param {string} features
 */
function buildEngine(profile, folder, features) {
  const options = `--target ${TARGET} --target-dir target/wasm --profile ${profile} --features=${features}`;
  run(`cargo build --locked --package quarterturn-wasm ${options}`, forEngine);
  const engine = `target/wasm/${TARGET}/${profile}/quarterturn_wasm.wasm`;
  run(`cargo run --locked --package quarterturn-bindgen -- ${engine} target/web/${folder}`);
}

// Through a shell, since on Windows npm is a batch file.
if (!existsSync("web/node_modules/esbuild"))
  execSync("npm ci --no-audit --no-fund --ignore-scripts", { cwd: "web", stdio: "inherit" });

buildEngine("game", "game-engine", "game");
await import("./assemble-game.js");
if (!values.game) {
  buildEngine("web", "engine", "");
  await import("./assemble.js");
}
