# Both are optional.
-dontwarn androidx.webkit.**
-dontwarn kotlinx.coroutines.**
