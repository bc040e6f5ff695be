package android.app

import android.content.Context
import android.content.ContextWrapper
import android.view.Window

class Activity(val window: Window) : ContextWrapper(Context())
