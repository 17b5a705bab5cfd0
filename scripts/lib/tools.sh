# Sourced by the scripts: finds or installs the tools, and puts them on PATH. Written for the bash 3.2 of macOS too.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
TOOLS=${MASUME_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/masume}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
OLDEST_BINARYEN=121
WASM_TARGET=wasm32-unknown-unknown
export PATH="$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/npm/node_modules/.bin:$PATH"
# Trunk takes only true or false.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

step() { printf '\n==> %s\n' "$*" >&2; }
stop() { printf '\nCannot go on: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

has_wasm_rust() {
  has rustc && [ "$(rustc --version | cut -d' ' -f2)" = "$RUST_VERSION" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]
}

# The compiler is pinned because the size budgets and clippy's verdicts depend on it.
need_rust() {
  has_wasm_rust 2>/dev/null && return
  if has rustup; then
    if rustup toolchain list | grep -q "^$RUST_VERSION"; then
      export RUSTUP_TOOLCHAIN=$RUST_VERSION
      has_wasm_rust && return
    fi
    step "Installing Rust $RUST_VERSION for wasm with rustup"
    if rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal -c clippy,rustfmt,rust-src -t "$WASM_TARGET"; then
      export RUSTUP_TOOLCHAIN=$RUST_VERSION
      has_wasm_rust && return
    fi
    unset RUSTUP_TOOLCHAIN
  fi
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    step "Installing Rust $RUST_VERSION for wasm, Trunk and Binaryen from conda-forge into $TOOLS"
    "$conda" create -y -p "$TOOLS/conda" --override-channels -c conda-forge \
      "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" "rust-src=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$OLDEST_BINARYEN"
    hash -r
    has_wasm_rust && return
  done
  stop "Rust $RUST_VERSION with the $WASM_TARGET target is missing. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

need_node() {
  has node && has npm || stop "Node.js 20 or later, with npm, is missing."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || stop "Node.js $(node --version) is too old: 20 or later is needed."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    step "Installing npm packages"
    npm ci --ignore-scripts --no-audit --no-fund
  fi
}

need_build_tools() {
  has cc || stop "a C compiler is missing; Rust needs its linker. Install build-essential, or run xcode-select --install."
  need_node
  need_rust
  if ! has trunk; then
    step "Building Trunk (several minutes, once)"
    cargo install trunk --version "$TRUNK_VERSION" --locked --debug --root "$TOOLS/cargo"
  fi
  if ! has wasm-metadce || [ "$(wasm-opt --version | cut -d' ' -f3)" -lt "$OLDEST_BINARYEN" ]; then
    step "Installing Binaryen"
    npm install --prefix "$TOOLS/npm" --no-audit --no-fund "binaryen@$OLDEST_BINARYEN"
    hash -r
  fi
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -n 1 | cut -d'"' -f2)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    step "Building wasm-bindgen $bindgen (a few minutes, once)"
    cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --debug --force --root "$TOOLS/cargo"
    hash -r
  fi
  cargo fetch --quiet
}

# Rebuilds the standard library for size and without panic messages, which takes about 5 KB off each script. These
# options are unstable, and safe here only because the compiler is pinned.
use_lean_std() {
  export RUSTC_BOOTSTRAP=1
  export CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort"
  cargo fetch --quiet --target "$WASM_TARGET"
}

# need_system WHAT CHECK DEBIAN_PACKAGES HOMEBREW_ARGUMENTS
# Installs system packages unless CHECK succeeds. It asks for no password: without the right to install, it says what to run.
need_system() {
  eval "$2" >/dev/null 2>&1 && return
  local as_root=
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  if has apt-get; then
    step "Installing $1"
    { $as_root apt-get update -qq && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $3; } ||
      stop "$1 is missing. Run: sudo apt-get install $3"
  elif has brew && [ -n "${4:-}" ]; then
    step "Installing $1"
    brew install $4
  fi
  eval "$2" >/dev/null 2>&1 || stop "$1 is missing. On Debian it is: $3"
}

need_chromium() {
  need_system "Chromium (or set CHROMIUM to its path)" "node tests/browser/support/find-chromium.js" \
    "chromium fonts-noto-cjk" "--cask google-chrome"
}
