// Installs what the build and the tests need. It imports no dependency, as there may be none yet.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, npmCommand, output, root, run, toolPath } from "./run.mjs";

export const TARGET = "wasm32-unknown-unknown";

/** Whether a program ran to a good end. */
const succeeds = (program, args) => spawnSync(program, args, { stdio: "inherit" }).status === 0;

export function setUpBuild() {
  checkNode();
  checkRust();
  addTarget();
  installDependencies();
}

export async function setUpTests() {
  setUpBuild();
  addComponent("rustfmt", "fmt");
  addComponent("clippy", "clippy");
  if (!output("git", ["--version"])) fail("git is missing: get it from https://git-scm.com");
  installJdk();
  await installBrowsers();
}

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || minor >= { 20: 19, 22: 12 }[major]) return;
  fail(`Node ${process.versions.node} is too old: get 20.19+ or 22.12+ from https://nodejs.org`);
}

function checkRust() {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  if (!version || !output("cargo", ["--version"])) {
    fail("Rust is missing: install it with rustup, from https://rustup.rs");
  }
  const [, needed] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/rust-version = "(.*)"/);
  if (version.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Rust ${version} is older than ${needed}: run "rustup update"`);
  }
  // Rust links its macros and build scripts with the system's C compiler.
  if (process.platform !== "win32" && !output("cc", ["--version"])) {
    const mac = process.platform === "darwin";
    fail(`A linker is missing: run "${mac ? "xcode-select --install" : "sudo apt install gcc"}"`);
  }
}

function addTarget() {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]))) return;
  if (succeeds("rustup", ["target", "add", TARGET])) return;
  fail(`Rust's wasm target is missing: install rustup and run "rustup target add ${TARGET}"`);
}

function addComponent(component, subcommand) {
  if (output("cargo", [subcommand, "--version"])) return;
  if (succeeds("rustup", ["component", "add", component])) return;
  fail(`${component} is missing: install rustup and run "rustup component add ${component}"`);
}

function installDependencies() {
  const packages = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock)).packages : {});
  const installed = packages(join(root, "node_modules/.package-lock.json"));
  const present = ([path, { version, optional }]) =>
    !path || optional || installed[path]?.version === version;
  if (Object.entries(packages(join(root, "package-lock.json"))).every(present)) return;
  // With scripts on, npm would run `prepare` and so start a second build.
  run(...npmCommand(["ci", "--include=dev", "--ignore-scripts"]));
}

/** Installs Debian packages, where that needs no password. */
function installPackages(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  succeeds("apt-get", ["update", "-q"]);
  succeeds("apt-get", ["install", "-qy", "--no-install-recommends", ...names]);
}

/** Judge.java needs the compiler, which a Java runtime alone lacks. */
function installJdk() {
  const hasJdk = () => output("java", ["--list-modules"])?.includes("jdk.compiler");
  if (!hasJdk()) installPackages("default-jdk-headless");
  if (hasJdk()) return;
  fail(
    'A JDK, 11 or later, is missing: run "sudo apt install default-jdk-headless", or get one from https://adoptium.net',
  );
}

async function installBrowsers() {
  const { findBrowser, findFirefox } = await import("./browser.mjs");
  // Its tests are reported as skipped if this fails.
  if (!findFirefox()) installPackages("firefox-esr");
  if (!findBrowser()) installPackages("chromium", "fonts-nanum");
  if (findBrowser()) return;
  succeeds(process.execPath, [toolPath("@playwright/test", "playwright"), "install", "chromium"]);
  if (findBrowser()) return;
  fail(
    'No browser was found: install Chrome or run "sudo apt install chromium", or set CHROME_PATH',
  );
}
