#!/usr/bin/env bash
# Builds the game as a static site in web/dist. It works from any folder of any web server.
set -euo pipefail
cd "$(dirname "$0")/.."
PROFILE=${PROFILE:-web} source packaging/common.sh

target=wasm32-unknown-unknown
need_rust_target $target
need xz "apt install xz-utils, or brew install xz"
# Inline little but what is marked #[inline]: nearly the smallest code, and nearly the fastest search.
cargo rustc --locked --lib --crate-type cdylib --target $target --profile "$profile" -- \
  -C link-arg=--import-undefined -C link-arg=--strip-all -C link-arg=--compress-relocations \
  -C opt-level=3 -C "llvm-args=-inline-threshold=10 -inlinehint-threshold=100"

dist=web/dist
rm -rf $dist
mkdir -p $dist/app
cp web/static/* $dist
cp web/src/* $dist/app
# Gzipped, the code alone would fill the site's megabyte. web/src/lzma.js unpacks it.
wasm=$(output_dir $target)/wachesaw.wasm
xz --format=lzma --lzma1=preset=6,pb=0 --stdout "$wasm" >$dist/app/wachesaw.wasm.lzma
cp "$(crate_dirs $target | grep '/miniquad-[0-9]')/js/gl.js" $dist/app
licences $target >$dist/licences.txt

# The code's folder is named after the site's contents, so no cache can mix two releases.
release=$(cat $dist/app/* $dist/*.* web/index.html web/service-worker.js | cksum | cut -d ' ' -f 1)
mv $dist/app "$dist/app-$release"
packed_bytes=$(($(wc -c <"$dist/app-$release/wachesaw.wasm.lzma")))
wasm_bytes=$(($(wc -c <"$wasm")))
sed "s|\"src/|\"app-$release/|; s|PACKED_BYTES|$packed_bytes|; s|WASM_BYTES|$wasm_bytes|" web/index.html >$dist/index.html
files=$(cd $dist && find . -type f ! -name index.html | sort | tr '\n' ' ')
sed "s|{{release}}|$release|; s|{{files}}|./ ${files% }|" web/service-worker.js >$dist/service-worker.js

gzipped=$(($(find $dist -type f -exec gzip -9 -c {} + | wc -c)))
echo "Built $dist: $gzipped bytes gzipped. web/serve.sh serves it."
