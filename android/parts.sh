# shellcheck shell=bash
# What the APK and the tests' build share. Source it after packaging/common.sh.

property() { sed -n "s/^$1=//p" android/app.properties; }

# compile_java ANDROID_JAR FOLDER: fills FOLDER/classes. Any later arguments declare what the jar lacks.
compile_java() {
  local compile=(javac -source 8 -target 8 -encoding UTF-8 "-Xlint:all,-options,-deprecation,-classfile" -Werror)
  mkdir -p "$2/classes" "$2/api"
  (($# == 2)) || "${compile[@]}" -bootclasspath "$1" -d "$2/api" "${@:3}"
  # Old declarations of newer classes must lose to ours, so they come later on the path.
  "${compile[@]}" -bootclasspath "$2/api:$1" -d "$2/classes" android/java/*/*.java android/java/*/*/*.java
}

# Prints the manifest, with its filter for the site's links filled in, or left out if there is no site.
manifest() {
  if [[ -n ${WACHESAW_SITE:-} ]]; then
    sed "s|{{host}}|$(site_host)|; s|{{path}}|$(site_path)|" android/AndroidManifest.xml
  else
    sed '/<intent-filter android:autoVerify/,/<\/intent-filter>/d' android/AndroidManifest.xml
  fi
}
