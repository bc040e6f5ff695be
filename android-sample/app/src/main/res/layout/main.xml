<?xml version="1.0" encoding="utf-8"?>
<!-- Appium's "accessibility id" is the contentDescription. docs/reference/samples.md lists them. -->
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Pane"
    android:fitsSystemWindows="true"
    android:focusableInTouchMode="true"
    android:orientation="vertical">

    <LinearLayout style="@style/Bar">
        <Button
            android:id="@+id/ax_back"
            style="@style/BarButton"
            android:text="@string/back"
            android:contentDescription="ax_back" />
        <EditText
            android:id="@+id/ax_address"
            android:layout_width="0dp"
            android:layout_height="wrap_content"
            android:layout_weight="1"
            android:hint="@string/address"
            android:imeOptions="actionGo"
            android:inputType="textUri"
            android:selectAllOnFocus="true"
            android:contentDescription="ax_address" />
        <Button
            android:id="@+id/ax_go"
            style="@style/BarButton"
            android:text="@string/go"
            android:contentDescription="ax_go" />
    </LinearLayout>

    <WebView
        android:id="@+id/ax_webview"
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="3"
        android:contentDescription="ax_webview" />

    <LinearLayout style="@style/Bar">
        <Button
            android:id="@+id/ax_mode"
            style="@style/PanelButton"
            android:contentDescription="ax_mode" />
        <Button
            android:id="@+id/ax_format"
            style="@style/PanelButton"
            android:contentDescription="ax_format" />
        <Button
            android:id="@+id/ax_snapshot"
            style="@style/PanelButton"
            android:text="@string/snapshot"
            android:contentDescription="ax_snapshot" />
        <Button
            android:id="@+id/ax_logs"
            style="@style/PanelButton"
            android:text="@string/logs"
            android:contentDescription="ax_logs" />
    </LinearLayout>

    <LinearLayout style="@style/Bar">
        <Button
            android:id="@+id/ax_show_tree"
            style="@style/PanelButton"
            android:text="@string/tree"
            android:contentDescription="ax_show_tree" />
        <Button
            android:id="@+id/ax_show_changes"
            style="@style/PanelButton"
            android:text="@string/changes"
            android:contentDescription="ax_show_changes" />
        <Button
            android:id="@+id/ax_show_reply"
            style="@style/PanelButton"
            android:text="@string/reply"
            android:contentDescription="ax_show_reply" />
    </LinearLayout>

    <TextView
        android:id="@+id/ax_status"
        style="@style/Code"
        android:lines="2"
        android:ellipsize="end"
        android:contentDescription="ax_status" />

    <FrameLayout
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="2">
        <ListView
            android:id="@+id/ax_tree"
            style="@style/Pane"
            android:contentDescription="ax_tree" />
        <ListView
            android:id="@+id/ax_changes"
            style="@style/Pane"
            android:contentDescription="ax_changes" />
        <ScrollView
            android:id="@+id/reply_pane"
            style="@style/Pane">
            <TextView
                android:id="@+id/ax_reply"
                style="@style/Code"
                android:contentDescription="ax_reply" />
        </ScrollView>
    </FrameLayout>
</LinearLayout>
