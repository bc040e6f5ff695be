// Compiles the app to Dalvik code where there is no Android SDK. scripts/build-apk.sh runs it, and does the rest.
plugins { kotlin("jvm") version "2.2.21" }

val android: Configuration by configurations.creating { isTransitive = false }
val webkit: Configuration by configurations.creating { isTransitive = false }
val d8: Configuration by configurations.creating { isTransitive = false }

configurations.compileOnly { extendsFrom(android) }

dependencies {
    implementation("dev.axbridge:axbridge")
    // The release that the library's build needs too. The app calls nothing newer than API 26.
    android("org.robolectric:android-all:8.1.0-robolectric-4611349")
    // Without androidx.core, which it needs only for features that the library doesn't use.
    webkit("androidx.webkit:webkit:1.16.0@aar")
    d8("com.android.tools:r8:8.13.19")
}

sourceSets.main {
    kotlin.srcDir("../app/src/main/kotlin")
    java.srcDir("build/apk/java") // R.java, from aapt2
}

kotlin { compilerOptions { allWarningsAsErrors = true } }

tasks.register<JavaExec>("dex") {
    val webkitClasses = zipTree(provider { webkit.singleFile }).matching { include("classes.jar") }
    val code = files(tasks.jar, configurations.runtimeClasspath, webkitClasses)
    val output = layout.buildDirectory.file("classes.zip").get().asFile
    inputs.files(code, android)
    outputs.file(output)
    classpath = d8
    mainClass = "com.android.tools.r8.D8"
    jvmArgs("-XX:TieredStopAtLevel=1")
    args("--map-diagnostics", "warning", "error")
    // This Android jar has no java.* classes.
    args("--lib", System.getProperty("java.home"))
    args("--min-api", providers.gradleProperty("minSdk").get(), "--output", output)
    argumentProviders.add(
        CommandLineArgumentProvider {
            listOf("--lib", android.singleFile.path) + code.map { it.path }
        },
    )
}
