#!/usr/bin/env bash
# Usage: ios/build.sh [simulator | device | store]. On a Mac it builds ios/dist/Wachesaw.app, or for the store
# ios/dist/Wachesaw.ipa; elsewhere, the library.
#
# To sign, set WACHESAW_TEAM to your Apple team's id, and WACHESAW_BUNDLE_ID if the team does not own app.wachesaw.
# With WACHESAW_SITE set, the app shares links to that site and, once signed, opens them.
# WACHESAW_SERVER names its server for online play.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

is_mac() { [[ $(uname) == Darwin ]]; }

destination=${1:-$(is_mac && echo simulator || echo device)}
case $destination-$(uname -m) in
  simulator-x86_64) target=x86_64-apple-ios sdk=iphonesimulator arch=x86_64 ;;
  simulator-*) target=aarch64-apple-ios-sim sdk=iphonesimulator arch=arm64 ;;
  device-* | store-*) target=aarch64-apple-ios sdk=iphoneos arch=arm64 ;;
  *) fail "usage: ios/build.sh [simulator | device | store]" ;;
esac
team=${WACHESAW_TEAM:-}
bundle_id=${WACHESAW_BUNDLE_ID:-app.wachesaw}

check_tools() {
  xcodebuild -version >/dev/null 2>&1 || fail "Xcode is not installed. Get it from the App Store, and open it once."
  need xcodegen "brew install xcodegen"
  [[ $destination == store ]] || return 0
  [[ -n $team ]] || fail "a build for the store needs WACHESAW_TEAM, your Apple team's id."
  local release
  release=$(xcrun --sdk iphoneos --show-sdk-version)
  ((${release%%.*} >= 26)) || fail "the store takes only apps built with the iOS 26 SDK or later, and this Xcode has $release."
}

build_library() {
  need_rust_target $target
  embed_licences $target
  IPHONEOS_DEPLOYMENT_TARGET=15.0 cargo rustc --locked --lib --crate-type staticlib --target $target --profile "$profile"
  mkdir -p ios/dist/$sdk
  cp "$(output_dir $target)/libwachesaw.a" ios/dist/$sdk
  licences $target >ios/dist/licences.txt
  echo "Built ios/dist/$sdk/libwachesaw.a"
}

# plist FILE JSON
plist() { plutil -convert xml1 -o "$1" - <<<"$2"; }

# The app and the site must each name the other before iOS opens the site's links in the app.
associate_with_site() {
  plist ios/dist/site.entitlements "{\"com.apple.developer.associated-domains\": [\"applinks:$(site_host)\"]}"
  settings+=(CODE_SIGN_ENTITLEMENTS=dist/site.entitlements)
  cat >ios/dist/apple-app-site-association <<END
{ "applinks": { "details": [{ "appIDs": ["$team.$bundle_id"], "components": [{ "/": "$(site_path)", "#": "wz*" }] }] } }
END
  echo "Serve ios/dist/apple-app-site-association from https://$(site_host)/.well-known/"
}

run_xcode() {
  xcodebuild -quiet -project ios/Wachesaw.xcodeproj -scheme Wachesaw -configuration Release -sdk $sdk \
    -derivedDataPath "$target_dir/xcode" "${settings[@]}" "$@"
}

build_app() {
  run_xcode build
  rm -rf ios/dist/Wachesaw.app
  cp -R "$target_dir/xcode/Build/Products/Release-$sdk/Wachesaw.app" ios/dist
  echo "Built ios/dist/Wachesaw.app"
  if [[ $sdk == iphonesimulator ]]; then
    echo "With a simulator open, install it with: xcrun simctl install booted ios/dist/Wachesaw.app"
  else
    echo "Install it with: xcrun devicectl device install app --device NAME ios/dist/Wachesaw.app"
  fi
}

build_for_store() {
  run_xcode -destination generic/platform=iOS -archivePath ios/dist/Wachesaw.xcarchive archive
  plist ios/dist/export.plist "{\"method\": \"app-store-connect\", \"teamID\": \"$team\"}"
  xcodebuild -quiet -exportArchive -allowProvisioningUpdates -archivePath ios/dist/Wachesaw.xcarchive \
    -exportOptionsPlist ios/dist/export.plist -exportPath ios/dist
  echo "Built ios/dist/Wachesaw.ipa. Upload it with Apple's Transporter."
}

if ! is_mac; then
  # All that ring wants of Apple's SDK is a header to include.
  export SDKROOT=$target_dir/no-sdk
  mkdir -p "$SDKROOT"
  [[ -f $SDKROOT/TargetConditionals.h ]] || : >"$SDKROOT/TargetConditionals.h"
  use_bare_clang $target "-I$SDKROOT"
  # A static library is not linked, but some toolchains insist that a linker be named.
  CARGO_TARGET_AARCH64_APPLE_IOS_LINKER=rust-lld build_library
  echo "The app itself needs a Mac with Xcode, which compiles ios/Sources, links and signs. Run this script there."
  exit 0
fi

check_tools
build_library
WACHESAW_VERSION=$version WACHESAW_BUILD=$(build_number) WACHESAW_ARCH=$arch WACHESAW_BUNDLE_ID=$bundle_id \
  xcodegen generate --spec ios/project.yml --quiet
settings=(CODE_SIGNING_ALLOWED=NO)
if [[ $sdk == iphoneos && -n $team ]]; then
  settings=(-allowProvisioningUpdates "DEVELOPMENT_TEAM=$team" CODE_SIGN_STYLE=Automatic)
  [[ -z ${WACHESAW_SITE:-} ]] || associate_with_site
fi
if [[ $destination == store ]]; then build_for_store; else build_app; fi
