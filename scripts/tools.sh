# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool, or installs it in the user's cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
TOOLS=${FEMTO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/femto-matchsticks}
export PATH=$TOOLS/toolchain/bin:$TOOLS/bin:$TOOLS/linters/bin:$TOOLS/node/bin:$PATH

# The release whose API and saved data every later one must honour.
RELEASE=9a2fdcc2b719051485f2e18d3dbb401b9f7dec14

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "Please install $1, and run this again." >&2
  exit 1
}

# pinned INSTALLER FOLDER PACKAGE...
# Runs the installer, unless the folder has exactly these versions already.
pinned() {
  local stamp=$TOOLS/$2/pins
  [[ -f $stamp && $(<"$stamp") == "${*:3}" ]] && return
  "$@"
  echo "${*:3}" >"$stamp"
}

# pip_install FOLDER PACKAGE...
pip_install() {
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || give_up "Python 3.11 or later"
  python3 -m venv "$TOOLS/$1" || give_up "Python's venv module"
  "$TOOLS/$1/bin/python" -m pip install --quiet --disable-pip-version-check "${@:2}"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} in $TOOLS/$1" >&2
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
  else
    pinned pip_install rattler py-rattler==0.28.0
    "$TOOLS/rattler/bin/python" scripts/conda_install.py "$TOOLS/$1" "${@:2}"
  fi
  hash -r
}

# debian_install PACKAGE...
debian_install() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  has apt-get || give_up "$*"
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null || give_up "$*"
}

# cargo_install CRATE VERSION FLAG...
# Unoptimised: for these tools an optimised build takes twice as long, for no gain.
cargo_install() {
  CARGO_PROFILE_DEV_DEBUG=0 cargo install "$1" --version "$2" --debug --force --root "$TOOLS" "${@:3}"
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

need_lightningcss() {
  lightningcss --version &>/dev/null && return
  # npm has the same version ready built, under another number.
  has npm && npm install --global --prefix "$TOOLS" --allow-scripts=lightningcss-cli --silent lightningcss-cli@1.33.0 &&
    lightningcss --version &>/dev/null && return
  cargo_install lightningcss 1.0.0-alpha.72 --locked --features cli
}

# Sets TRUNK_OFFLINE where Trunk must not try to download its helpers.
need_toolchain() {
  if has_wasm_target && has trunk; then
    :
  elif has micromamba; then
    conda_install toolchain rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
    # Without this macro, Trunk's locked libdeflate asks for a target attribute that GCC 16 has dropped.
    has trunk || CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo install trunk --version 0.21.14 --locked --root "$TOOLS"
  else
    give_up "Rust with rustup (https://rustup.rs), or micromamba"
  fi
  has terser || ! has npm || npm install --global --prefix "$TOOLS" --silent terser@5.51.4
  need_lightningcss
  [[ -x $TOOLS/toolchain/bin/trunk ]] || return 0

  # The command must match the crate exactly.
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo_install wasm-bindgen-cli "$version" --bin wasm-bindgen
  fi
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

need_node_modules() {
  if ! has npm || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    conda_install node nodejs=24
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --loglevel=error
  fi
}

# first_program NAME_OR_PATH...
first_program() {
  local program
  for program; do command -v "$program" && return; done
  return 0
}

# Sets CHROMIUM, unless it is set already.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_program chromium chromium-browser google-chrome \
    {,"$HOME"}/Applications/{"Chromium.app/Contents/MacOS/Chromium","Google Chrome.app/Contents/MacOS/Google Chrome"})}
  if [[ -z $CHROMIUM ]]; then
    debian_install chromium
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# Sets FIREFOX, unless it is set already.
need_firefox() {
  FIREFOX=${FIREFOX:-$(first_program firefox-esr firefox {,"$HOME"}/Applications/Firefox.app/Contents/MacOS/firefox)}
  if [[ -z $FIREFOX ]]; then
    debian_install firefox-esr
    FIREFOX=$(command -v firefox-esr)
  fi
  export FIREFOX
}

# WebKitGTK is for Linux. Elsewhere its test is skipped.
need_webkit() {
  [[ $(uname) == Linux ]] || return 0
  { has WebKitWebDriver && has xvfb-run && has xauth; } || debian_install webkit2gtk-driver xvfb xauth
}

# Pinned, so that a linter's new rule cannot stop an unedited fork from publishing.
need_linters() {
  pinned conda_install linters actionlint=1.7.12 shellcheck=0.11.0 go-shfmt=3.13.1
}

# Sets PYTHON to one that has SciPy for the speed baseline, and ruff and mypy to check it.
need_python() {
  pinned pip_install python numpy==2.4.6 scipy==1.17.1 scipy-stubs==1.17.1.5 ruff==0.17.8 mypy==2.5.0 py-rattler==0.28.0
  export PYTHON=$TOOLS/python/bin/python
}

need_semver_checks() {
  local version=0.51.0
  [[ $(cargo semver-checks --version 2>/dev/null) == "cargo-semver-checks $version" ]] ||
    cargo_install cargo-semver-checks $version --locked
}

# Sets RELEASED_SOURCE and RELEASED_PAGE to the release's files and its built page, taken from git's history once.
need_release() {
  export RELEASED_SOURCE=$TOOLS/release-${RELEASE:0:7}
  export RELEASED_PAGE=$RELEASED_SOURCE/dist/index.html
  [[ -f $RELEASED_PAGE ]] && return
  if ! git cat-file -e "$RELEASE^{commit}" 2>/dev/null && ! git fetch --quiet origin "$RELEASE"; then
    echo "The checks compare with commit ${RELEASE:0:7}. Please run them in a git clone with its whole history." >&2
    exit 1
  fi
  mkdir -p "$RELEASED_SOURCE"
  git archive "$RELEASE" | tar -x -C "$RELEASED_SOURCE"
  # Its own target folder: in a shared one, Cargo would take one version of the package for the other.
  FEMTO_TOOLS=$TOOLS CARGO_TARGET_DIR=$RELEASED_SOURCE/target "$RELEASED_SOURCE/scripts/build" --log warn
  rm -rf "$RELEASED_SOURCE/target"
}
