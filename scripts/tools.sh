# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool, or installs it in the user's cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
TOOLS=${FEMTO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/femto-matchsticks}
export PATH=$TOOLS/toolchain/bin:$TOOLS/lightningcss/bin:$TOOLS/bin:$TOOLS/linters/bin:$TOOLS/node/bin:$PATH

# The release whose speed every later one must match.
RELEASE=ee07709ce4eb45de824002425635c75d92d75999

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "Please install $1, and run this again." >&2
  exit 1
}

# pinned INSTALLER FOLDER PACKAGE...
# Runs the installer, unless the folder has exactly these versions already.
pinned() {
  local stamp=$TOOLS/$2/$1.pins
  [[ -f $stamp && $(<"$stamp") == "${*:3}" ]] && return
  "$@"
  echo "${*:3}" >"$stamp"
}

# pip_install FOLDER PACKAGE...
pip_install() {
  "$TOOLS/$1/bin/python" -m pip install --quiet --disable-pip-version-check "${@:2}"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} in $TOOLS/$1" >&2
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
  else
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || give_up "micromamba, or Python 3.11 or later"
    python3 -m venv "$TOOLS/rattler" || give_up "Python's venv module (python3-venv on Debian and Ubuntu)"
    pinned pip_install rattler py-rattler==0.28.0
    "$TOOLS/rattler/bin/python" scripts/conda_install.py "$TOOLS/$1" "${@:2}"
  fi
  hash -r
}

# apt_install ADVICE PACKAGE...
# The packages have Debian's names. The advice says what to install on a system that lacks them.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  has apt-get || give_up "$1"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${@:2}" >/dev/null || give_up "$1"
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

# conda-forge and crates.io give this one version two numbers.
need_lightningcss() {
  local version=1.0.0-alpha.69
  if [[ $(lightningcss --version 2>/dev/null) == "lightningcss $version" ]]; then
    :
  elif has micromamba; then
    conda_install lightningcss lightningcss=1.31.0
  else
    cargo install lightningcss --version $version --locked --features cli --debug --root "$TOOLS/lightningcss"
  fi
}

# The command must match the crate exactly, and conda-forge does not have it.
need_wasm_bindgen() {
  local version scratch
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  # Built as a dependency, because `cargo install` ignores the resolver that respects each crate's rust-version.
  # Unoptimised, because optimising it takes minutes and saves seconds.
  scratch=$(mktemp -d)
  (
    cd "$scratch" || exit 1
    cargo init --quiet --lib --vcs none --edition 2024 --name installer
    cargo add --quiet "wasm-bindgen-cli@=$version"
    CARGO_PROFILE_DEV_DEBUG=0 cargo build --package wasm-bindgen-cli --bin wasm-bindgen --target-dir target
  )
  mkdir -p "$TOOLS/bin"
  mv "$scratch/target/debug/wasm-bindgen" "$TOOLS/bin/"
  rm -rf "$scratch"
  hash -r
}

# With rustup, Trunk downloads wasm-bindgen and wasm-opt. With micromamba it gets them from us, and TRUNK_OFFLINE is set.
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
  need_lightningcss
  [[ -x $TOOLS/toolchain/bin/trunk ]] || return 0

  need_wasm_bindgen
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

# Sets ZOPFLI, with which scripts/inline then packs the page.
need_zopfli() {
  has zopfli || cargo install zopfli --version 0.8.3 --quiet --root "$TOOLS"
  export ZOPFLI=zopfli
}

# trunk_release COMMAND ARGUMENT...
# At opt-level "z", LLVM will not inline even an iterator's `next`. A little inlining is both smaller and faster,
# except in cold code. A copy of more than 32 bytes is shorter as one instruction.
trunk_release() {
  local flags=(-inline-threshold=50 -inlinecold-threshold=0 -inline-cold-callsite-threshold=0 -max-store-memcpy=2)
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=${flags[*]/#/-Cllvm-args=} trunk "$1" --release "${@:2}"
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
    apt_install "Chromium or Google Chrome (on Ubuntu, the .deb from google.com/chrome)" chromium
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# Sets FIREFOX, unless it is set already.
need_firefox() {
  FIREFOX=${FIREFOX:-$(first_program firefox-esr firefox {,"$HOME"}/Applications/Firefox.app/Contents/MacOS/firefox)}
  if [[ -z $FIREFOX ]]; then
    apt_install "Firefox (Ubuntu has no firefox-esr: use the .deb or the archive from mozilla.org)" firefox-esr
    FIREFOX=$(command -v firefox-esr)
  fi
  export FIREFOX
}

# WebKitGTK is for Linux. Elsewhere its test is skipped.
need_webkit() {
  [[ $(uname) == Linux ]] || return 0
  { has WebKitWebDriver && has xvfb-run && has xauth; } && return
  apt_install "WebKitWebDriver, xvfb-run and xauth (on Ubuntu, enable universe; 'apt search webkit.*driver' names the first)" \
    webkit2gtk-driver xvfb xauth
}

# Sets LIBREOFFICE, unless it is set already.
need_libreoffice() {
  LIBREOFFICE=${LIBREOFFICE:-$(first_program soffice {,"$HOME"}/Applications/LibreOffice.app/Contents/MacOS/soffice)}
  if [[ -z $LIBREOFFICE ]]; then
    apt_install "LibreOffice Calc" libreoffice-calc-nogui
    LIBREOFFICE=$(command -v soffice)
  fi
  export LIBREOFFICE
}

# Pinned, so that a linter's new rule cannot stop an unedited fork from publishing.
need_linters() {
  pinned conda_install linters actionlint=1.7.12 shellcheck=0.11.0 go-shfmt=3.13.1
}

# Sets PYTHON to one that has SciPy for the speed baseline, and ruff and mypy to check it.
# Python is pinned too, since a newer one may have no wheels for these versions.
need_python() {
  pinned conda_install python-3.13 python=3.13 pip
  pinned pip_install python-3.13 numpy==2.4.6 scipy==1.17.1 scipy-stubs==1.17.1.5 ruff==0.17.8 mypy==2.5.0 py-rattler==0.28.0
  export PYTHON=$TOOLS/python-3.13/bin/python
}

# Sets RELEASED_PAGE to the release's page, which is built from git's history once. Call need_python first.
need_released_page() {
  local source=$TOOLS/release-${RELEASE:0:7}
  export RELEASED_PAGE=$source/dist/index.html
  [[ -f $RELEASED_PAGE ]] && return
  if ! git cat-file -e "$RELEASE^{commit}" 2>/dev/null && ! git fetch --quiet origin "$RELEASE"; then
    echo "The benchmark compares with commit ${RELEASE:0:7}. Please run it in a git clone with its whole history." >&2
    exit 1
  fi
  mkdir -p "$source"
  git archive "$RELEASE" | tar -x -C "$source"
  # Its build makes the page as released only if it finds Python. In a shared target folder,
  # Cargo would take one version of the package for the other.
  PATH=$(dirname "$PYTHON"):$PATH FEMTO_TOOLS=$TOOLS CARGO_TARGET_DIR=$source/target "$source/scripts/build" --log warn
  rm -rf "$source/target"
}
