<?xml version="1.0" encoding="utf-8"?>
<GridLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Pane"
    android:columnCount="4"
    android:padding="16dp">

    <EditText
        android:id="@+id/ax_input"
        android:layout_columnSpan="4"
        android:layout_gravity="fill_horizontal"
        android:contentDescription="ax_input"
        android:hint="@string/input"
        android:inputType="textNoSuggestions" />

    <Button
        android:id="@+id/ax_click"
        style="@style/BarButton"
        android:contentDescription="ax_click"
        android:text="@string/click" />

    <Button
        android:id="@+id/ax_fill"
        style="@style/BarButton"
        android:contentDescription="ax_fill"
        android:text="@string/fill" />

    <Button
        android:id="@+id/ax_select"
        style="@style/BarButton"
        android:contentDescription="ax_select"
        android:text="@string/select" />

    <Button
        android:id="@+id/ax_check"
        style="@style/BarButton"
        android:contentDescription="ax_check"
        android:text="@string/check" />

    <Button
        android:id="@+id/ax_uncheck"
        style="@style/BarButton"
        android:contentDescription="ax_uncheck"
        android:text="@string/uncheck" />

    <Button
        android:id="@+id/ax_press"
        style="@style/BarButton"
        android:contentDescription="ax_press"
        android:text="@string/press" />

    <Button
        android:id="@+id/ax_upload"
        style="@style/BarButton"
        android:contentDescription="ax_upload"
        android:text="@string/upload" />

    <Button
        android:id="@+id/ax_cancel"
        style="@style/BarButton"
        android:contentDescription="ax_cancel"
        android:text="@string/cancel" />
</GridLayout>
