#!/usr/bin/env bash
# Checks the built APK for the faults that would otherwise show only on a phone.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
source android/parts.sh
for tool in aapt2 apksigner zipalign dexdump unzip; do need $tool "apt install ${tool/#aapt2/aapt}"; done
need readelf "apt install binutils"

apk=android/dist/wachesaw.apk
# expect TEXT PATTERN MEANING
expect() { grep -q -E -- "$2" <<<"$1" || fail "$apk: $3"; }

unpacked=$(mktemp -d)
trap 'rm -r "$unpacked"' EXIT
unzip -q $apk -d "$unpacked"
library=$unpacked/lib/arm64-v8a/libwachesaw.so

(($(wc -c <$apk) < 5000000)) || fail "$apk is 5 MB or more."
expect "$(apksigner verify --verbose $apk)" 'v2 scheme.*true' "it has no valid v2 signature."
zipalign -c 4 $apk || fail "$apk is not aligned."
expect "$(unzip -v $apk)" 'Stored .* resources.arsc' "Android 11 and later refuse compressed resources."

badging=$(aapt2 dump badging $apk)
expect "$badging" "^package: name='$(property application_id)'.* versionName='$version'" "wrong name or version."
expect "$badging" "^targetSdkVersion:'$(property target_api)'" "wrong target API."
expect "$badging" "^launchable-activity: name='app.wachesaw.MainActivity'" "the launcher would not list it."
expect "$badging" "^application: .*icon='res/mipmap-anydpi" "it has no adaptive icon."
expect "$badging" "^native-code: 'arm64-v8a'$" "it has no arm64 code."
expect "$badging" "uses-gl-es: '0x30000'" "it does not ask for OpenGL ES 3."
permissions=$(sed -n "s/^uses-permission: name='\(android.permission.\)\?\(.*\)'/\2/p" <<<"$badging" | xargs)
[[ $permissions == "INTERNET POST_NOTIFICATIONS ACCESS_NETWORK_STATE RECEIVE_BOOT_COMPLETED" ]] ||
  fail "$apk must ask only for the network and for what turn notices need, but asks for $permissions."
expect "$(aapt2 dump xmltree --file AndroidManifest.xml $apk)" 'extractNativeLibs.*=true' "its library is compressed."

alignments=$(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u)
[[ $alignments == 0x4000 ]] || fail "$apk: the library's segments are aligned to $alignments, not 16 KB."

# Each line is a method of the dex: its class, name, signature and access flags.
methods=$(dexdump "$unpacked/classes.dex" | tr -d "'" | awk '
  $1 == "Class" && $2 == "descriptor" { class = substr($4, 2, length($4) - 2) }
  $1 == "name" { name = $3 }
  $1 == "type" { type = $3 }
  $1 == "access" && type ~ /^\(/ { print class, name, type, $0 }')
exported=$(readelf --wide --dyn-syms "$library" | awk '$7 != "UND" { print $8 }')
natives=$(awk '/NATIVE/ { symbol = $1 "/" $2; gsub("_", "_1", symbol); gsub("/", "_", symbol); print "Java_" symbol }' <<<"$methods")
expect "$natives" _Game_deliver "no native methods were found in the dex."
for symbol in $natives JNI_OnLoad; do
  expect "$exported" "^$symbol$" "the library does not export $symbol."
done
expect "$methods" '^app/wachesaw/Commands perform \(\[B\[B\)V' "it lacks the method that the game calls."
expect "$methods" '^app/wachesaw/Commands showKeyboard \(Z\)V' "it lacks the method that miniquad calls."
! grep -q '^android/' <<<"$methods" || fail "$apk holds the compile-only declarations of sdk-free/api."

echo "$apk is signed and aligned, asks for no other permissions than those listed, and exports all $(wc -l <<<"$natives") native methods."
