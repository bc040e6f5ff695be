# kotlinx.coroutines is optional.
-dontwarn kotlinx.coroutines.**
