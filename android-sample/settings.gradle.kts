pluginManagement {
    repositories {
        mavenCentral()
        google()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        google()
    }
}

rootProject.name = "axbridge-sample"

include(":app")

// Supplies dev.axbridge:axbridge from the checkout.
includeBuild("../bridges/android")
