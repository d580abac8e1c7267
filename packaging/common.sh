# shellcheck shell=bash
# Shared by the build scripts, which source it from the project's root.

cache_dir=${WACHESAW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wachesaw}
target_dir=${CARGO_TARGET_DIR:-$PWD/target}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
# PROFILE=dev builds faster, for trying a change.
profile=${PROFILE:-dist}
export cache_dir target_dir version profile

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# need PROGRAM HOW_TO_GET_IT
need() {
  command -v "$1" >/dev/null || fail "$1 is not installed. To get it: $2"
}

# need_npm_tool PROGRAM: one that package.json lists.
need_npm_tool() {
  need npm "Node.js 20.19 or later, from https://nodejs.org"
  [[ -x node_modules/.bin/$1 ]] || npm ci --no-audit --no-fund --loglevel=error
  export PATH="$PWD/node_modules/.bin:$PATH"
}

has_rust_target() {
  command -v rustc >/dev/null && [[ -d $(rustc --print sysroot)/lib/rustlib/$1/lib ]]
}

# Puts the toolchain that .ci/steps/setup installs, which has every target, first on PATH.
use_cached_rust() {
  [[ -x $cache_dir/rust/bin/cargo ]] && export PATH="$cache_dir/rust/bin:$PATH"
}

# need_rust_target TRIPLE
need_rust_target() {
  has_rust_target "$1" || { use_cached_rust && has_rust_target "$1"; } ||
    fail "Rust cannot build for $1 yet. To add it: rustup target add $1 (rustup is at https://rustup.rs)"
}

# output_dir TRIPLE: where cargo puts what it builds.
output_dir() {
  echo "$target_dir/$1/${profile/#dev/debug}"
}

# crate_dirs TRIPLE: the source folder of every crate that the target can use.
crate_dirs() {
  cargo metadata --locked --format-version 1 --filter-platform "$1" |
    grep -o '"manifest_path":"[^"]*"' | sed 's/^"manifest_path":"//; s/\\\\/\//g; s/\/Cargo.toml"$//'
}

# licences TRIPLE: the notices that must travel with a build, each text once.
licences() {
  local dirs seen='' name release licence file sum first
  dirs=$(crate_dirs "$1")
  printf 'Wachesaw includes the following works.\n\n== Inter (OFL-1.1)\n\n'
  cat assets/fonts/OFL.txt
  printf '\n== The Rust standard library (MIT OR Apache-2.0)\n\nCopyright The Rust Project Contributors.\n'
  cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    sed 's/ (\*)$//' | grep -v '^wachesaw ' | sort -u |
    while read -r name release licence; do
      printf '\n== %s %s (%s)\n' "$name" "$release" "$licence"
      for file in "$(grep -F "/$name-${release#v}" <<<"$dirs" | head -n 1)"/{LICEN[CS]E,COPYING,COPYRIGHT}*; do
        [[ -f $file ]] || continue
        sum=$(tr -d '[:space:]' <"$file" | cksum)
        if [[ $seen == *"<$sum>"* ]]; then
          first=${seen#*"<$sum>"}
          printf '\n%s: the same text as under %s.\n' "${file##*/}" "${first%%<*}"
        else
          seen+="<$sum>$name"
          printf '\n%s\n' "$(cat "$file")"
        fi
      done
    done
}

# embed_licences TRIPLE: builds from now on show that target's notices in the game.
embed_licences() {
  mkdir -p "$target_dir/licences"
  WACHESAW_LICENCES=$(cd "$target_dir/licences" && pwd)/$1.txt
  export WACHESAW_LICENCES
  licences "$1" >"$WACHESAW_LICENCES.new"
  # A newer file would have cargo build everything again.
  cmp -s "$WACHESAW_LICENCES.new" "$WACHESAW_LICENCES" || mv "$WACHESAW_LICENCES.new" "$WACHESAW_LICENCES"
}

# The folder of the LLVM programs that come with Rust.
llvm_tools() {
  echo "$(rustc --print target-libdir)/../bin"
}

# use_bare_clang TRIPLE [FLAG...]: lets ring, the one crate with C in it, compile without the target's SDK.
use_bare_clang() {
  need clang "apt install clang"
  export "CC_${1//-/_}=clang" "AR_${1//-/_}=ar" "CFLAGS_${1//-/_}=-nostdlibinc -DRING_CORE_NOSTDLIBINC=1 ${*:2}"
}

# build_program TRIPLE [RUSTC_FLAG...]: builds the desktop program into output_dir.
build_program() {
  embed_licences "$1"
  cargo rustc --locked --bin wachesaw --target "$1" --profile "$profile" -- "${@:2}"
}

# fresh_folder NAME: prints an empty folder for a package's contents.
fresh_folder() {
  rm -rf "$target_dir/packages/$1"
  mkdir -p "$target_dir/packages/$1" dist
  echo "$target_dir/packages/$1"
}

# The parts of WACHESAW_SITE, which the crate's build script checks.
site_host() { cut -d / -f 3 <<<"$WACHESAW_SITE"; }
site_path() { echo "/$(cut -d / -f 4- <<<"$WACHESAW_SITE")"; }

# Apple's stores refuse a build number that they have seen. By default it is the minute, counted from 2026.
build_number() { echo "${WACHESAW_BUILD:-$((($(date +%s) - 1767225600) / 60))}"; }
