#!/usr/bin/env bash
# Builds android/dist/wachesaw.apk for arm64. With --bundle, Gradle also builds wachesaw.aab for the store.
#
# It uses Google's SDK (ANDROID_HOME) and NDK (ANDROID_NDK_HOME, or the SDK's) where they are present, and
# sdk-free/ otherwise. To sign with a release key, set WACHESAW_KEYSTORE, WACHESAW_KEYSTORE_PASSWORD and
# WACHESAW_KEY_ALIAS; without them it makes a development key and keeps it. With WACHESAW_SITE set, the app shares
# links to that site and opens them. WACHESAW_SERVER names its server for online play.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
source android/parts.sh
source android/sdk-free/tools.sh

newest() { find "$1" -mindepth 1 -maxdepth 1 -name "${2:-*}" 2>/dev/null | sort -V | tail -n 1 || true; }

target=aarch64-linux-android
min_api=$(property min_api)
target_api=$(property target_api)
IFS=.- read -r major minor patch _ <<<"$version"
version_code=$((major * 10000 + minor * 100 + patch))
sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}
ndk=${ANDROID_NDK_HOME:-${sdk:+$(newest "$sdk/ndk")}}
work=$target_dir/android
apk=android/dist/wachesaw.apk

find_tools() {
  need javac "apt install default-jdk-headless, or any JDK from 17 on"
  need zip "apt install zip"
  if [[ -n $sdk ]]; then
    android_jar=$sdk/platforms/android-$target_api/android.jar
    framework=$android_jar
    [[ -f $android_jar ]] || fail "$android_jar is missing. To get it: sdkmanager 'platforms;android-$target_api'"
    PATH=$(newest "$sdk/build-tools"):$PATH
    for tool in aapt2 d8 zipalign apksigner; do need $tool "sdkmanager 'build-tools;$target_api.0.0'"; done
  else
    local advice="apt install aapt android-framework-res apksigner zipalign, or install the SDK and set ANDROID_HOME"
    for tool in aapt2 zipalign apksigner; do need $tool "$advice"; done
    framework=/usr/share/android-framework-res/framework-res.apk
    [[ -f $framework ]] || fail "$framework is missing. To get it: $advice"
    java_tools=$cache_dir/android-java-tools
    fetch_java_tools "$java_tools"
    android_jar=$java_tools/com.android.android-23.jar
  fi
}

build_library() {
  local linker flags=(-C panic=abort)
  if [[ -n $ndk ]]; then
    linker=$(newest "$ndk/toolchains/llvm/prebuilt")/bin/$target$min_api-clang
    [[ -x $linker ]] || fail "$ndk is not a complete NDK. To get one: sdkmanager 'ndk;28.2.13676358'"
    export CC_aarch64_linux_android=$linker AR_aarch64_linux_android=${linker%/*}/llvm-ar
    flags+=(-C "link-arg=-Wl,-z,max-page-size=16384,-z,common-page-size=16384,--no-undefined")
  else
    make_stub_libraries "$work/stubs"
    use_bare_clang $target
    linker=rust-lld
    flags+=(-L "$work/stubs" -C "link-args=-zmax-page-size=16384 -zcommon-page-size=16384 --no-undefined")
  fi
  embed_licences $target
  CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$linker \
    cargo rustc --locked --lib --crate-type cdylib --target $target --profile "$profile" -- "${flags[@]}"
  mkdir -p "$work/apk/lib/arm64-v8a" "$work/apk/assets"
  cp "$(output_dir $target)/libwachesaw.so" "$work/apk/lib/arm64-v8a"
  licences $target >"$work/apk/assets/licences.txt"
}

build_dex() {
  if [[ -n $sdk ]]; then
    compile_java "$android_jar" "$work"
    find "$work/classes" -name '*.class' -exec d8 --release --min-api "$min_api" --lib "$android_jar" --output "$work/apk" {} +
  else
    compile_java "$android_jar" "$work" android/sdk-free/api/android/*/*.java
    java -cp "$java_tools/com.android.dx.jar" com.android.dx.command.Main \
      --dex --min-sdk-version="$min_api" --output="$work/apk/classes.dex" "$work/classes"
  fi
}

package() {
  manifest | sed "s/<manifest /<manifest package=\"$(property application_id)\" /" >"$work/AndroidManifest.xml"
  aapt2 compile --dir android/res -o "$work/resources.zip"
  aapt2 link -I "$framework" --manifest "$work/AndroidManifest.xml" -o "$work/unaligned.apk" \
    --min-sdk-version "$min_api" --target-sdk-version "$target_api" \
    --version-code "$version_code" --version-name "$version" "$work/resources.zip"
  # The library is compressed and unpacked on install, so its place in the archive needs no 16 KB alignment.
  (cd "$work/apk" && zip -q -r -9 -D -X ../unaligned.apk .)
  zipalign -f 4 "$work/unaligned.apk" "$work/aligned.apk"
}

choose_key() {
  if [[ -n ${WACHESAW_KEYSTORE:-} ]]; then
    [[ -f $WACHESAW_KEYSTORE ]] || fail "WACHESAW_KEYSTORE names $WACHESAW_KEYSTORE, which is not a file."
    [[ -n ${WACHESAW_KEYSTORE_PASSWORD:-} && -n ${WACHESAW_KEY_ALIAS:-} ]] ||
      fail "WACHESAW_KEYSTORE needs WACHESAW_KEYSTORE_PASSWORD and WACHESAW_KEY_ALIAS beside it."
    WACHESAW_KEYSTORE=$(realpath "$WACHESAW_KEYSTORE")
    return
  fi
  export WACHESAW_KEYSTORE=$cache_dir/development.keystore WACHESAW_KEYSTORE_PASSWORD=android WACHESAW_KEY_ALIAS=development
  mkdir -p "$cache_dir"
  [[ -f $WACHESAW_KEYSTORE ]] || keytool -genkeypair -keystore "$WACHESAW_KEYSTORE" -storepass "$WACHESAW_KEYSTORE_PASSWORD" \
    -alias "$WACHESAW_KEY_ALIAS" -keyalg RSA -keysize 2048 -validity 10000 -dname "CN=Wachesaw development"
  echo "Signing with the development key in $WACHESAW_KEYSTORE"
}

# What the site must serve before Android opens its links in the app.
write_asset_links() {
  local fingerprint
  fingerprint=$(apksigner verify --print-certs $apk | sed -n 's/.*certificate SHA-256 digest: //p' | head -n 1 | tr a-f A-F | sed 's/../&:/g; s/:$//')
  cat >android/dist/assetlinks.json <<END
[{
  "relation": ["delegate_permission/common.handle_all_urls"],
  "target": { "namespace": "android_app", "package_name": "$(property application_id)", "sha256_cert_fingerprints": ["$fingerprint"] }
}]
END
  echo "Serve android/dist/assetlinks.json as https://$(site_host)/.well-known/assetlinks.json"
}

case ${1:-} in
  "") ;;
  --bundle)
    [[ -n $sdk ]] || fail "the store bundle needs Google's SDK. Install it (Android Studio has it) and set ANDROID_HOME."
    need gradle "https://gradle.org/install, version 8.13 or a later 8"
    ;;
  *) fail "usage: android/build.sh [--bundle]" ;;
esac

need_rust_target $target
find_tools
choose_key
rm -rf "$work" android/dist
mkdir -p "$work" android/dist
build_library
build_dex
package
apksigner sign --ks "$WACHESAW_KEYSTORE" --ks-pass env:WACHESAW_KEYSTORE_PASSWORD --ks-key-alias "$WACHESAW_KEY_ALIAS" \
  --v4-signing-enabled false --out $apk "$work/aligned.apk"
echo "Built $apk: $(($(wc -c <$apk))) bytes. Install it with: adb install -r $apk"
[[ -z ${WACHESAW_SITE:-} ]] || write_asset_links

if [[ ${1:-} == --bundle ]]; then
  manifest >"$work/AndroidManifest.xml"
  gradle --project-dir android bundleRelease -Pstaged="$work" -PversionName="$version" -PversionCode="$version_code"
  cp android/build/outputs/bundle/release/wachesaw-release.aab android/dist/wachesaw.aab
  echo "Built android/dist/wachesaw.aab"
fi
