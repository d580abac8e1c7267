<!-- Made by assets/icon/render.sh. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
  <path android:pathData="M0 0H108V108H0Z" android:fillColor="#4e7837"/>
  <path android:pathData="M0 0H54V54H0ZM54 54H108V108H54Z" android:fillColor="#5f8c43"/>
</vector>
