#!/usr/bin/env bash
# Usage: ios/build.sh [simulator | device]. On a Mac it builds ios/dist/Wachesaw.app; elsewhere, the library.
#
# For a device, set WACHESAW_TEAM to your Apple team's id, and WACHESAW_BUNDLE_ID if the team does not own
# app.wachesaw. Without a team the app is built unsigned.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

is_mac() { [[ $(uname) == Darwin ]]; }

case ${1:-$(is_mac && echo simulator || echo device)}-$(uname -m) in
  simulator-x86_64) target=x86_64-apple-ios sdk=iphonesimulator arch=x86_64 ;;
  simulator-*) target=aarch64-apple-ios-sim sdk=iphonesimulator arch=arm64 ;;
  device-*) target=aarch64-apple-ios sdk=iphoneos arch=arm64 ;;
  *) fail "usage: ios/build.sh [simulator | device]" ;;
esac

if is_mac; then
  xcodebuild -version >/dev/null 2>&1 || fail "Xcode is not installed. Get it from the App Store, and open it once."
  need xcodegen "brew install xcodegen"
else
  # A static library is not linked, but some toolchains insist that a linker be named.
  export CARGO_TARGET_AARCH64_APPLE_IOS_LINKER=rust-lld
fi
need_rust_target $target
IPHONEOS_DEPLOYMENT_TARGET=15.0 cargo rustc --locked --lib --crate-type staticlib --target $target --profile "$profile"
mkdir -p ios/dist/$sdk
cp "$(output_dir $target)/libwachesaw.a" ios/dist/$sdk
licences $target >ios/dist/licences.txt
echo "Built ios/dist/$sdk/libwachesaw.a"

if ! is_mac; then
  echo "The app itself needs a Mac with Xcode, which compiles ios/Sources, links and signs. Run this script there."
  exit 0
fi

WACHESAW_VERSION=$version WACHESAW_ARCH=$arch WACHESAW_BUNDLE_ID=${WACHESAW_BUNDLE_ID:-app.wachesaw} \
  xcodegen generate --spec ios/project.yml --quiet
signing=(CODE_SIGNING_ALLOWED=NO)
if [[ $sdk == iphoneos && -n ${WACHESAW_TEAM:-} ]]; then
  signing=(-allowProvisioningUpdates "DEVELOPMENT_TEAM=$WACHESAW_TEAM" CODE_SIGN_STYLE=Automatic)
fi
xcodebuild -quiet -project ios/Wachesaw.xcodeproj -scheme Wachesaw -configuration Release -sdk $sdk \
  -derivedDataPath "$target_dir/xcode" "${signing[@]}" build
rm -rf ios/dist/Wachesaw.app
cp -R "$target_dir/xcode/Build/Products/Release-$sdk/Wachesaw.app" ios/dist
echo "Built ios/dist/Wachesaw.app"
if [[ $sdk == iphonesimulator ]]; then
  echo "With a simulator open, install it with: xcrun simctl install booted ios/dist/Wachesaw.app"
else
  echo "Install it with: xcrun devicectl device install app --device NAME ios/dist/Wachesaw.app"
fi
