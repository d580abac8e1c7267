#!/usr/bin/env bash
# Builds dist/Wachesaw.app for Apple silicon and Intel, and a zip of it.
# Set WACHESAW_SIGNING_IDENTITY to sign with a Developer ID; without it the app is signed ad hoc.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

[[ $(uname) == Darwin ]] || fail "the macOS app is built on a Mac, since linking it needs Apple's SDK."
xcode-select --print-path >/dev/null 2>&1 || fail "Apple's tools are not installed. To get them: xcode-select --install"

programs=()
for target in aarch64-apple-darwin x86_64-apple-darwin; do
  need_rust_target $target
  MACOSX_DEPLOYMENT_TARGET=11.0 build_program $target
  programs+=("$(output_dir $target)/wachesaw")
done

app=dist/Wachesaw.app
rm -rf $app
mkdir -p $app/Contents/{MacOS,Resources}
lipo -create "${programs[@]}" -output $app/Contents/MacOS/wachesaw
sed "s/{{version}}/$version/" packaging/Info.plist >$app/Contents/Info.plist
cp assets/icon/wachesaw.icns $app/Contents/Resources
licences aarch64-apple-darwin >$app/Contents/Resources/licences.txt
codesign --force --options runtime --sign "${WACHESAW_SIGNING_IDENTITY:--}" $app
ditto -c -k --keepParent $app "dist/wachesaw-$version-macos.zip"
echo "Built $app and dist/wachesaw-$version-macos.zip"
