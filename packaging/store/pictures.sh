#!/usr/bin/env bash
# Makes all that the stores' listings ask for, in dist/store: screenshots, icons and the texts.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh
need rsvg-convert "apt install librsvg2-bin, or brew install librsvg"
need convert "apt install imagemagick, or brew install imagemagick"

out=dist/store
rm -rf $out
mkdir -p $out
for limit in name:30 subtitle:30 short-description:80 keywords:100 description:4000; do
  file=packaging/store/${limit%:*}.txt
  text=$(<"$file")
  ((${#text} <= ${limit#*:})) || fail "$file has ${#text} characters, and the stores take ${limit#*:}."
  cp "$file" $out
done

paint=(cargo test --locked --lib store_screenshots -- --ignored)
if [[ $OSTYPE == linux* && -z ${DISPLAY:-} ]]; then
  need xvfb-run "apt install xvfb xauth"
  paint=(xvfb-run --auto-servernum "${paint[@]}")
fi
"${paint[@]}"
# Both stores refuse a screenshot that has an alpha channel.
for shot in "$out"/*/*.png; do convert "$shot" -alpha off -strip "PNG24:$shot"; done

# icon SIDE: with square corners, which each store rounds in its own way.
icon() {
  sed 's/viewBox="[^"]*"/viewBox="15 15 78 78"/' assets/icon/icon.svg | rsvg-convert --width "$1" --height "$1"
}
icon 512 | convert - -strip PNG32:$out/play-icon.png
icon 1024 | convert - -alpha off -strip PNG24:$out/app-store-icon.png
icon 500 | convert - -background '#312e2b' -extent 1024x500 -gravity center \
  -font assets/fonts/Inter-SemiBold.otf -pointsize 80 -fill '#f1efe9' -annotate +250-24 "$(<packaging/store/name.txt)" \
  -font assets/fonts/Inter-Regular.otf -pointsize 30 -fill '#c3beb6' -annotate +250+50 "$(<packaging/store/subtitle.txt)" \
  -alpha off -strip PNG24:$out/play-feature-graphic.png
echo "Made $out. docs/stores.md says where each file goes."
