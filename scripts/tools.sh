# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool, or installs it in the user's cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
TOOLS=${FEMTO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/femto-matchsticks}
export PATH=$TOOLS/toolchain/bin:$TOOLS/bin:$PATH:$TOOLS/linters/bin:$TOOLS/node/bin

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "Please install $1, and run this again." >&2
  exit 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} in $TOOLS/$1" >&2
  micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
  hash -r
}

# debian_install PACKAGE
debian_install() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  has apt-get || give_up "$1"
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null || give_up "$1"
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

# Sets TRUNK_OFFLINE where Trunk must not try to download its helpers.
need_toolchain() {
  if has_wasm_target && has trunk; then
    :
  elif has micromamba; then
    conda_install toolchain rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
    has trunk || cargo install trunk --version 0.21.14 --locked --root "$TOOLS"
  else
    give_up "Rust with rustup (https://rustup.rs), or micromamba"
  fi
  has zopfli || cargo install zopfli --version 0.8.4 --root "$TOOLS"
  [[ -x $TOOLS/toolchain/bin/trunk ]] || return 0

  # The command must match the crate exactly. An optimised build of it takes twice as long, for no gain.
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --force --root "$TOOLS"
  fi
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

need_node_modules() {
  if ! has npm; then
    has micromamba || give_up "Node.js 20 or later"
    conda_install node nodejs
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --loglevel=error
  fi
}

# Sets CHROMIUM, unless it is set already.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
  if [[ -z $CHROMIUM ]]; then
    debian_install chromium
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# Sets FIREFOX, unless it is set already.
need_firefox() {
  FIREFOX=${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}
  if [[ -z $FIREFOX ]]; then
    debian_install firefox-esr
    FIREFOX=$(command -v firefox-esr)
  fi
  export FIREFOX
}

need_linters() {
  has actionlint && has shellcheck && has shfmt && return
  has micromamba || give_up "actionlint, shellcheck and shfmt (or micromamba, which fetches them)"
  conda_install linters actionlint shellcheck go-shfmt
}

# Sets PYTHON to one that has SciPy for the speed baseline, and ruff and mypy to check it.
need_python() {
  PYTHON=$TOOLS/python/bin/python
  [[ -x $TOOLS/python/bin/mypy ]] && return
  python3 -m venv "$TOOLS/python" || give_up "Python 3.11 or later, with venv"
  "$PYTHON" -m pip install --quiet --disable-pip-version-check numpy scipy scipy-stubs ruff mypy
}
