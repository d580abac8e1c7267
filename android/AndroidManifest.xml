<?xml version="1.0" encoding="utf-8"?>
<!-- build.sh and build.gradle add the package name and the version numbers. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <uses-feature android:glEsVersion="0x00020000" android:required="true" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:icon="@mipmap/icon"
        android:label="Wachesaw"
        android:theme="@style/Game">

        <!-- Every change is handled in place: a new activity would start the game again. -->
        <activity
            android:name="app.wachesaw.MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize|stateHidden">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
