package android.content

open class Context

open class ContextWrapper(val baseContext: Context) : Context()
