#!/usr/bin/env bash
# Builds the Android app for this computer's JVM, with the stand-ins that it runs over, in target/android-jvm.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh
source android/parts.sh
source android/sdk-free/tools.sh

target=x86_64-linux-android
work=$target_dir/android-jvm
json=/usr/share/java/com.android.json.jar
export WACHESAW_SITE=https://wachesaw.example/play/

has_rust_target $target || PATH=$cache_dir/rust-android/bin:$PATH
need_rust_target $target
need javac "apt install default-jdk-headless"
[[ -f $json && -f /usr/include/EGL/egl.h ]] || fail "the stand-ins need: apt install libandroid-json-java libegl-dev libgles2 libx11-dev"
fetch_java_tools "$cache_dir/android-java-tools"
rm -rf "$work"
mkdir -p "$work/lib" "$work/system"

jdk=$(dirname "$(dirname "$(realpath "$(command -v javac)")")")
compile=(cc -Wall -Wextra -Werror -fPIC -I "$jdk/include" -I "$jdk/include/linux")
"${compile[@]}" -c tests/android/native/bionic.c -o "$work/bionic.o"
ar rcs "$work/lib/liblog.a" "$work/bionic.o"
echo 'INPUT(-lgcc_s)' >"$work/lib/libunwind.so"
"${compile[@]}" -shared tests/android/native/window.c -o "$work/lib/libandroid.so" -Wl,-soname,libandroid.so,--no-as-needed -lX11 -l:libEGL.so.1
# miniquad looks for this name first, and what it lacks is found in Mesa's library behind it.
ln -s libandroid.so "$work/lib/libEGL.so"

# Unoptimised, since the tests take less time than optimising would.
CC_x86_64_linux_android=cc AR_x86_64_linux_android=ar CARGO_TARGET_X86_64_LINUX_ANDROID_LINKER=cc \
  cargo rustc --locked --quiet --lib --crate-type cdylib --target $target \
  --config profile.dev.package.wachesaw.opt-level=0 -- -C panic=abort -L "$work/lib" -C link-arg=-Wl,--no-undefined,-u,sysconf
cp "$target_dir/$target/debug/libwachesaw.so" "$work/lib"

# The app is compiled as it is for the APK, so a stand-in with a wrong signature is never called.
compile_java "$cache_dir/android-java-tools/com.android.android-23.jar" "$work" android/sdk-free/api/android/*/*.java
manifest >"$work/AndroidManifest.xml"
cp $json "$work/json.jar"
find tests/android/java -name '*.java' -exec javac -encoding UTF-8 -Xlint:all,-serial,-path -Werror -cp "$json:$work/api" -d "$work/system" {} +
