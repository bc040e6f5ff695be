pluginManagement { repositories { mavenCentral() } }

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        google {
            content {
                includeModule("com.android.tools", "r8")
                includeModule("androidx.webkit", "webkit")
            }
        }
    }
}

rootProject.name = "axbridge-sample-dex"

includeBuild("../../bridges/android")
