#!/usr/bin/env bash
# Makes every platform's icons from icon.svg. They are committed, so builds need none of these tools.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh
need rsvg-convert "apt install librsvg2-bin"
need convert "apt install imagemagick"
need png2icns "apt install icnsutils"
need x86_64-w64-mingw32-windres "apt install binutils-mingw-w64-x86-64"
need pngquant "apt install pngquant"
need optipng "apt install optipng"

svg=assets/icon/icon.svg
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# square SIDE MARGIN FILE: the icon with MARGIN units cut from each edge, and no transparency.
square() {
  local span=$((108 - 2 * $2))
  sed "s/viewBox=\"[^\"]*\"/viewBox=\"$2 $2 $span $span\"/" "$svg" | rsvg-convert --width "$1" --height "$1" |
    convert - -alpha off -strip "PNG24:$3"
  optipng -quiet "$3"
}

# rounded SIDE FILE [PERCENT]: with round corners, filling PERCENT of the side.
rounded() {
  local inner=$(($1 * ${3:-100} / 100))
  [[ -f $scratch/square.png ]] || square 2048 15 "$scratch/square.png"
  convert "$scratch/square.png" \( -size 2048x2048 xc:black -fill white -draw 'roundrectangle 0,0 2047,2047 450,450' \) \
    -alpha off -compose CopyOpacity -composite -compose Over -filter Box -resize "${inner}x$inner" \
    -background none -gravity center -extent "$1x$1" -strip "PNG32:$2"
  optipng -quiet "$2"
}

# vector_drawable GROUP: one of the SVG's two groups in Android's format.
vector_drawable() {
  echo '<!-- Made by assets/icon/render.sh. -->'
  echo '<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp"'
  echo '    android:viewportWidth="108" android:viewportHeight="108">'
  sed -n "/<g id=\"$1\"/,/<\/g>/p" "$svg" | sed -n -e 's/ fill="none"//; s/ fill=/ android:fillColor=/' \
    -e 's/ stroke=/ android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor=/' \
    -e 's/ stroke-width=/ android:strokeWidth=/; s/^<path d=/  <path android:pathData=/p'
  echo '</vector>'
}

for side in 16 32 64 256; do rounded "$side" "assets/icon/$side.png"; done
rounded 48 "$scratch/48.png"
convert assets/icon/{16,32}.png "$scratch/48.png" assets/icon/256.png "$scratch/icon.ico"
echo "1 ICON \"$scratch/icon.ico\"" >"$scratch/icon.rc"
x86_64-w64-mingw32-windres --preprocessor=cat "$scratch/icon.rc" -O res -o assets/icon/wachesaw.res

for side in 32 128 256 512; do rounded "$side" "$scratch/mac-$side.png" 81; done
png2icns assets/icon/wachesaw.icns "$scratch"/mac-*.png >/dev/null

rounded 192 web/static/icon-192.png
rounded 512 web/static/icon-512.png
square 512 8 web/static/icon-maskable.png
square 180 15 web/static/icon-apple.png
# A palette halves these, and they count towards the size of the site.
pngquant --force --ext .png --nofs --strip 96 web/static/icon-*.png

square 1024 15 ios/Assets.xcassets/AppIcon.appiconset/icon.png

vector_drawable background >android/res/drawable/icon_background.xml
vector_drawable foreground >android/res/drawable/icon_foreground.xml
