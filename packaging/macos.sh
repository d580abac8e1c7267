#!/usr/bin/env bash
# Builds dist/Wachesaw.app for Apple silicon and Intel, and a zip of it.
# Set WACHESAW_SIGNING_IDENTITY to sign with a Developer ID; without it the app is signed ad hoc. To notarise it too,
# name in WACHESAW_NOTARY_PROFILE what `xcrun notarytool store-credentials` has stored.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

[[ $(uname) == Darwin ]] || fail "the macOS app is built on a Mac, since linking it needs Apple's SDK."
xcode-select --print-path >/dev/null 2>&1 || fail "Apple's tools are not installed. To get them: xcode-select --install"
[[ -z ${WACHESAW_NOTARY_PROFILE:-} || -n ${WACHESAW_SIGNING_IDENTITY:-} ]] || fail "notarising needs WACHESAW_SIGNING_IDENTITY too."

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
sed "s/{{version}}/$version/; s/{{build}}/$(build_number)/" packaging/Info.plist >$app/Contents/Info.plist
cp assets/icon/wachesaw.icns $app/Contents/Resources
licences aarch64-apple-darwin >$app/Contents/Resources/licences.txt
codesign --force --options runtime ${WACHESAW_SIGNING_IDENTITY:+--timestamp} --sign "${WACHESAW_SIGNING_IDENTITY:--}" $app

archive=dist/wachesaw-$version-macos.zip
ditto -c -k --keepParent $app "$archive"
if [[ -n ${WACHESAW_NOTARY_PROFILE:-} ]]; then
  xcrun notarytool submit "$archive" --keychain-profile "$WACHESAW_NOTARY_PROFILE" --wait
  # This fails if Apple refused the app. A zip cannot hold the ticket itself, so it is made again.
  xcrun stapler staple $app
  ditto -c -k --keepParent $app "$archive"
fi
echo "Built $app and $archive"
