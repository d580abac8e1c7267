<!-- Made by assets/icon/render.sh. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
  <path android:pathData="M27.7 44.4A28 28 0 0 1 79.8 43.1M80.3 63.6A28 28 0 0 1 28.2 64.9" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#f6cf5a" android:strokeWidth="3.6"/>
  <path android:pathData="M82.2 51.0L75.7 44.8L83.6 41.4ZM25.8 57.0L32.3 63.2L24.4 66.6Z" android:fillColor="#f6cf5a" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#f6cf5a" android:strokeWidth="1.6"/>
  <path android:pathData="M52.4 33H55.6V36H58.6V39.2H55.6V45H52.4V39.2H49.4V36H52.4Z" android:fillColor="#fdfaf1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#24381a" android:strokeWidth="1.4"/>
  <path android:pathData="M54 42.8C57.2 42.8 59.1 45.6 58.4 49.2L56.3 56.6H51.7L49.6 49.2C48.9 45.6 50.8 42.8 54 42.8Z" android:fillColor="#fdfaf1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#24381a" android:strokeWidth="1.4"/>
  <path android:pathData="M44.8 62.6C43.9 58.9 37 56.6 37 51.1C37 47.4 40 45.1 43.7 45.1C48 45.1 51.9 48.3 54 53.4C56.1 48.3 60 45.1 64.3 45.1C68 45.1 71 47.4 71 51.1C71 56.6 64.1 58.9 63.2 62.6Z" android:fillColor="#fdfaf1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#24381a" android:strokeWidth="1.4"/>
  <path android:pathData="M44.6 62.4H63.4L64.1 66.4H43.9Z" android:fillColor="#fdfaf1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#24381a" android:strokeWidth="1.4"/>
  <path android:pathData="M43 66.4H65Q67.8 66.4 67.8 69.2V71.2H40.2V69.2Q40.2 66.4 43 66.4Z" android:fillColor="#fdfaf1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#24381a" android:strokeWidth="1.4"/>
</vector>
