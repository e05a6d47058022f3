# shellcheck shell=bash
# Finds the tools that ./dev needs, and installs missing ones into the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/holonomy
rust_version=1.96.0
# The command-line tool must match the library exactly.
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
splitter_version=0.2.4
trunk_version=0.21.14
binaryen_version=121
PATH=$cache/toolchain/bin:$cache/node/bin:$cache/xz/bin:$PATH
for tool in "wasm-bindgen-$bindgen_version" "wasm-split-$splitter_version" "trunk-$trunk_version" "binaryen-$binaryen_version"; do
  PATH=$cache/$tool/bin:$PATH
done

say() { printf '\n==> %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }
have_version() { [[ "$("$1" --version 2>/dev/null) " == *" $2 "* ]]; }

# Runs a download with a time limit, so that a network that never answers gives an error.
within() {
  local minutes=$1
  shift
  # Perl's alarm survives exec, and unlike `timeout` it comes with macOS.
  perl -e 'alarm shift; exec @ARGV or exit 127' "$((minutes * 60))" "$@" ||
    fail "This failed, or took more than $minutes minutes: $*"
}

from_conda_forge() {
  local folder=$1
  shift
  say "Installing $* into $cache/$folder"
  within 15 micromamba create --yes --quiet --prefix "$cache/$folder" --channel conda-forge "$@"
  hash -r
}

compile_tool() {
  local name=$1 version=$2
  shift 2
  say "Compiling $name $version into $cache, which takes a few minutes once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 within 30 cargo install "$@" --version "$version" --root "$cache/$name-$version"
  hash -r
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

need_rust() {
  if ! have_wasm_target && have micromamba; then
    from_conda_forge toolchain "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version"
  elif ! have_wasm_target || ! cargo clippy --version &>/dev/null || ! cargo fmt --version &>/dev/null; then
    have rustup || fail "Holonomy needs Rust. Install rustup or micromamba, then run this again."
    say "Adding the WebAssembly target, clippy and rustfmt with rustup"
    within 5 rustup target add wasm32-unknown-unknown
    within 5 rustup component add clippy rustfmt
  fi
  within 10 cargo fetch --locked
}

need_node_packages() {
  if ! have node || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    have micromamba || fail "Holonomy needs Node.js 20 or later. Install it or micromamba, then run this again."
    from_conda_forge node "nodejs>=20"
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the JavaScript tools"
    within 10 npm ci --no-audit --no-fund
  fi
}

need_site_tools() {
  need_rust
  need_node_packages
  if ! have_version trunk "$trunk_version"; then
    if have micromamba; then
      from_conda_forge "trunk-$trunk_version" "trunk=$trunk_version"
    else
      compile_tool trunk "$trunk_version" trunk --locked
    fi
  fi
  if ! have_version wasm-opt "$binaryen_version"; then
    if have micromamba; then
      from_conda_forge "binaryen-$binaryen_version" "binaryen=$binaryen_version"
    else
      say "Installing wasm-opt into $cache/binaryen-$binaryen_version"
      within 10 npm install --no-audit --no-fund --global --prefix "$cache/binaryen-$binaryen_version" "binaryen@$binaryen_version.0.0"
      hash -r
    fi
  fi
  if ! have_version wasm-bindgen "$bindgen_version"; then
    compile_tool wasm-bindgen "$bindgen_version" wasm-bindgen-cli --bin wasm-bindgen
  fi
  if [[ ! -d $cache/wasm-split-$splitter_version/bin ]]; then
    compile_tool wasm-split "$splitter_version" wasm_split_cli_support --locked --features build-binary
  fi
  if ! have xz; then
    have micromamba || fail "Holonomy needs the xz command. Install it or micromamba, then run this again."
    from_conda_forge xz xz
  fi
  export TRUNK_OFFLINE=true
}

# Sets CHROMIUM to a browser's path, or leaves it empty for the one that Playwright downloads.
need_chromium() {
  need_node_packages
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
  if [[ -z $CHROMIUM && $EUID == 0 ]] && have apt-get; then
    say "Installing Debian's chromium"
    within 5 apt-get update -qq
    DEBIAN_FRONTEND=noninteractive within 15 apt-get install -y -qq chromium
    CHROMIUM=$(command -v chromium)
  elif [[ -z $CHROMIUM ]]; then
    say "Downloading Playwright's Chromium"
    within 10 npx playwright install chromium
  fi
  export CHROMIUM
}

# Sets FIREFOX to a browser's path.
need_firefox() {
  need_node_packages
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
  if [[ -z $FIREFOX && $EUID == 0 ]] && have apt-get; then
    say "Installing Debian's firefox-esr"
    within 5 apt-get update -qq
    DEBIAN_FRONTEND=noninteractive within 15 apt-get install -y -qq firefox-esr
    FIREFOX=$(command -v firefox-esr)
  elif [[ -z $FIREFOX ]]; then
    say "Downloading Mozilla's Firefox into $cache"
    FIREFOX=$(within 10 npx --no -- @puppeteer/browsers install firefox@stable --path "$cache" --format '{{path}}' | tail -1)
  fi
  export FIREFOX
}
