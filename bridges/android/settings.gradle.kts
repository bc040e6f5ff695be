pluginManagement { repositories { mavenCentral() } }

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        google { content { includeGroupByRegex("androidx[.].*") } }
    }
}

rootProject.name = "axbridge"
