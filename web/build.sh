#!/usr/bin/env bash
# Builds the game as a static site in web/dist. It works from any folder of any web server.
# PROFILE=dev makes a larger and slower site, much sooner.
set -euo pipefail
cd "$(dirname "$0")/.."
PROFILE=${PROFILE:-web} source packaging/common.sh

target=wasm32-unknown-unknown
need_rust_target $target
need brotli "apt install brotli, or brew install brotli"
need_npm_tool esbuild
embed_licences $target
flags=(-C link-arg=--import-undefined -C link-arg=--strip-all -C link-arg=--compress-relocations)
# Inline little but what is marked #[inline]. Costs are scaled up 200 times, to drown the bonus that LLVM gives a function
# with one caller: merged into that caller it would compress worse.
inlining="-inline-instr-cost=1000 -inline-call-penalty=5000 -inline-threshold=2000 -inlinehint-threshold=14000"
[[ $profile == dev ]] || flags+=(-C "llvm-args=$inlining")
cargo rustc --locked --lib --crate-type cdylib --target $target --profile "$profile" -- "${flags[@]}"

dist=web/dist
rm -rf $dist
mkdir -p $dist/app
cp web/static/* $dist
minify=(esbuild --minify --target=safari15 --log-level=error)
"${minify[@]}" web/src/main.js web/src/style.css --bundle --format=esm --outdir=$dist/app
cp "$(output_dir $target)/wachesaw.wasm" $dist/app
# gl.js stops the page with an alert for each WebGL extension that is missing, even those that the game never uses.
sed 's/ alert(/ console.warn(/' "$(crate_dirs $target | grep '/miniquad-[0-9]')/js/gl.js" | "${minify[@]}" >$dist/app/gl.js
cp "$WACHESAW_LICENCES" $dist/licences.txt
sed 's/&/\&amp;/g; s/</\&lt;/g' data/privacy.txt |
  awk -v RS= '{ tag = sub(/^== /, "") ? "h2" : "p"; print "<" tag ">" $0 "</" tag ">" }' |
  sed '/data\/privacy.txt/r /dev/stdin' web/privacy.html >$dist/privacy.html

# The code's folder is named after the site's contents, so no cache can mix two releases.
release=$(cat $dist/app/* $dist/*.* web/index.html web/service-worker.js | cksum | cut -d ' ' -f 1)
wasm_bytes=$(($(wc -c <$dist/app/wachesaw.wasm)))
mv $dist/app "$dist/app-$release"
sed "s|\"src/|\"app-$release/|; s|WASM_BYTES|$wasm_bytes|" web/index.html >$dist/index.html
files=$(cd $dist && find . -type f ! -name index.html | sort | tr '\n' ' ')
sed "s|{{release}}|$release|; s|{{files}}|./ ${files% }|" web/service-worker.js >$dist/service-worker.js

# Copies for servers that send precompressed files. At its best, brotli takes a minute over a development build.
[[ $profile == dev ]] && effort=1 || effort=11
find $dist -type f ! -name '*.png' ! -name '*.br' ! -name '*.gz' \
  -exec brotli --quality="$effort" {} + -exec gzip --best --keep --no-name {} +

echo "Built $dist: $(($(find $dist \( -name '*.br' -o -name '*.png' \) -exec cat {} + | wc -c))) bytes under brotli. web/serve.sh serves it."
