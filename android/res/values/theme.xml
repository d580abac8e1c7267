<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="background">#312e2b</color>

    <style name="BehindSystemBars" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/background</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>

    <style name="Game" parent="BehindSystemBars" />
</resources>
