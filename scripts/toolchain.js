// Installs what a build needs and is missing, and puts it on PATH.

import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { outputOf, putFirstOnPath, ROOT, run, runAside, say, stop, which } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** conda-forge's compiler and its wasm target must be of one version. */
const CONDA_RUST = '1.96.0';

const CACHE = process.env.ULID_WASM_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ulid-wasm');

/** Keeps the output of set-up off standard output. */
const TO_STDERR = { stdio: /** @type {['ignore', 2, 2]} */ (['ignore', 2, 2]) };

/**
 * The folder of a tool in the per-user cache, after `install` has filled it once.
 * @param {string} name with the version
 * @param {string} announcement
 * @param {(folder: string) => void} install
 */
export function cached(name, announcement, install) {
  const folder = join(CACHE, name);
  if (isMissing(folder, announcement)) {
    install(folder);
    markComplete(folder);
  }
  return folder;
}

/**
 * Whether a tool has yet to be installed. An interrupted install leaves no mark, and is cleared away.
 * @param {string} folder
 * @param {string} announcement
 */
function isMissing(folder, announcement) {
  if (existsSync(join(folder, '.complete'))) return false;
  say(`${announcement}, into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  return true;
}

/** @param {string} folder */
const markComplete = (folder) => writeFileSync(join(folder, '.complete'), '');

/**
 * As `cached`, for programs from conda-forge.
 * @param {string} name with the version
 * @param {string} label
 * @param {string[]} packages
 */
export function fromCondaForge(name, label, packages) {
  return cached(name, `Installing ${label}`, (folder) => {
    if (!which('micromamba')) stop(`Installing ${label} needs micromamba (https://mamba.readthedocs.io).`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run('micromamba', ['create', '-qy', '-p', folder, ...channel, ...packages], TO_STDERR);
  });
}

/**
 * As `cached`, for a Python environment.
 * @param {string} name with the version
 * @param {string} label
 * @param {string[]} requirements
 */
export function fromPyPI(name, label, requirements) {
  return cached(name, `Installing ${label}`, (folder) => {
    run('python3', ['-m', 'venv', folder]);
    run(join(folder, 'bin', 'pip'), ['install', '--quiet', ...requirements], TO_STDERR);
  });
}

/**
 * Installs the npm packages of a folder, unless they are newer than its lock file.
 * @param {string} folder
 * @param {string[]} flags
 */
export function setUpPackages(folder, ...flags) {
  /** @param {string} file */
  const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  say('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', ...flags], { ...TO_STDERR, cwd: folder });
}

function setUpRust() {
  const targetFolder = outputOf('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (targetFolder && existsSync(targetFolder)) return;

  // micromamba goes first because it leaves the user's own toolchain as it is.
  if (which('micromamba')) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    putFirstOnPath(join(fromCondaForge(`rust-${CONDA_RUST}`, 'Rust with its wasm target', packages), 'bin'));
  } else if (which('rustup')) {
    say("Adding Rust's wasm target");
    run('rustup', ['target', 'add', WASM_TARGET], TO_STDERR);
  } else {
    stop('Building needs Rust. Install rustup (https://rustup.rs) or micromamba, and run this again.');
  }
}

/** wasm-bindgen's tools must be of the same version as its crate. */
function bindgenVersion() {
  return readFileSync(join(ROOT, 'Cargo.lock'), 'utf8').match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
}

/** The path of the program in `scripts/bindgen/`. */
export async function setUpBindgen() {
  const folder = join(CACHE, `bindgen-${bindgenVersion()}`);
  if (isMissing(folder, 'Compiling wasm-bindgen')) {
    await runAside('cargo', [
      'install',
      '--quiet',
      '--debug',
      '--locked',
      '--path',
      'scripts/bindgen',
      '--root',
      folder,
    ]);
    markComplete(folder);
  }
  return join(folder, 'bin', 'ulid-wasm-bindgen');
}

/** Only the Rust tests in a browser need this. Unoptimized, it compiles sooner and is fast enough. */
export async function setUpTestRunner() {
  const version = bindgenVersion();
  if (outputOf('wasm-bindgen', ['--version']) === `wasm-bindgen ${version}`) return;
  const folder = join(CACHE, `test-runner-${version}`);
  if (isMissing(folder, "Compiling wasm-bindgen's test runner")) {
    const install = ['install', '--quiet', '--debug', `wasm-bindgen-cli@${version}`, '--root', folder];
    const env = { ...process.env, CARGO_PROFILE_DEV_DEBUG: 'false' };
    await runAside('cargo', [...install, '--bin', 'wasm-bindgen-test-runner'], { env });
    markComplete(folder);
  }
  putFirstOnPath(join(folder, 'bin'));
}

export function setUpToolchain() {
  // Our own `prepublish` script would start a second build from within this one.
  setUpPackages(ROOT, '--ignore-scripts');
  putFirstOnPath(join(ROOT, 'node_modules', '.bin'));
  setUpRust();
}
