import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import org.jetbrains.kotlin.gradle.dsl.JvmDefaultMode
import org.jetbrains.kotlin.gradle.dsl.JvmTarget
import org.jetbrains.kotlin.gradle.dsl.KotlinVersion
import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    kotlin("jvm") version "2.2.21"
    `java-library`
    `maven-publish`
}

group = "dev.axbridge"
version = file("../../VERSION").readText().trim()

// Android 7.0 (API 24), so that a call that minSdk lacks doesn't compile.
val android = "org.robolectric:android-all:7.0.0_r1-robolectric-r1"

// API 27 has the last methods that a WebViewClient must pass on. Only the Java file that does so sees it.
val newerAndroid = alone("org.robolectric:android-all:8.1.0-robolectric-4611349")
val coroutines = "org.jetbrains.kotlinx:kotlinx-coroutines-core:1.8.1"

fun alone(coordinates: String): FileCollection =
    configurations.detachedConfiguration(dependencies.create(coordinates)).setTransitive(false)

/** The classes of an Android library, which a plain JVM build can't read from its archive. */
fun classesOf(coordinates: String): FileCollection {
    val name = coordinates.split(":")[1]
    val archive = alone("$coordinates@aar")
    val folder = layout.buildDirectory.dir("archives/$name")
    val unpack = tasks.register<Sync>("unpack-$name") {
        from({ zipTree(archive.singleFile) }) { include("classes.jar") }
        into(folder)
    }
    return files(folder.map { it.file("classes.jar") }).builtBy(unpack)
}

// The manual's code compiles against Android's own classes. The tests then run it on their doubles of those classes.
val example: SourceSet by sourceSets.creating { compileClasspath += sourceSets.main.get().output }

val ktlint: Configuration by configurations.creating

dependencies {
    ktlint("com.pinterest.ktlint:ktlint-cli:1.5.0") {
        attributes { attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.EXTERNAL)) }
    }
    compileOnly(android) { isTransitive = false }
    compileOnly(coroutines)
    compileOnly(classesOf("androidx.webkit:webkit:1.16.0"))
    compileOnly("org.jspecify:jspecify:1.0.0")
    "exampleCompileOnly"(android) { isTransitive = false }
    "exampleCompileOnly"(coroutines)
    "exampleCompileOnly"(classesOf("androidx.compose.runtime:runtime-android:1.7.8"))
    "exampleCompileOnly"(classesOf("androidx.compose.ui:ui-android:1.7.8"))
    "kotlinCompilerPluginClasspathExample"("org.jetbrains.kotlin:kotlin-compose-compiler-plugin-embeddable:2.2.21")
    testImplementation(example.output)
    testImplementation("org.junit.jupiter:junit-jupiter:5.14.2")
    testImplementation(coroutines)
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}

kotlin {
    explicitApi()
    coreLibrariesVersion = "2.0.20"
    compilerOptions {
        allWarningsAsErrors = true
        jvmDefault = JvmDefaultMode.NO_COMPATIBILITY
        // Apps on Kotlin 2.0 can read the library.
        languageVersion = KotlinVersion.KOTLIN_2_0
        apiVersion = KotlinVersion.KOTLIN_2_0
    }
}

java { withSourcesJar() }

tasks.compileKotlin {
    compilerOptions.jvmTarget = JvmTarget.JVM_1_8
    compilerOptions.freeCompilerArgs.add("-Xjdk-release=1.8")
}

tasks.compileJava {
    options.release = 8
    classpath = newerAndroid + classpath
}

tasks.named<KotlinCompile>("compileExampleKotlin") { compilerOptions.jvmTarget = JvmTarget.JVM_17 }

tasks.named<JavaCompile>("compileExampleJava") { options.release = 17 }

tasks.compileTestKotlin { compilerOptions.jvmTarget = JvmTarget.JVM_17 }

tasks.compileTestJava {
    options.release = 17
    options.compilerArgs.add("-Werror")
}

tasks.test {
    useJUnitPlatform()
    systemProperty("java.awt.headless", true)
    jvmArgumentProviders.add(CommandLineArgumentProvider { listOf("-Dandroid.jar=${newerAndroid.asPath}") })
    // They also depend on the browser, the docs and the recorded replies.
    outputs.upToDateWhen { false }
    testLogging {
        events("failed", "skipped")
        exceptionFormat = TestExceptionFormat.FULL
    }
}

// The programs that were written against a release stay as they were.
fun JavaExec.runKtlint(vararg flags: String) {
    classpath = ktlint
    mainClass = "com.pinterest.ktlint.Main"
    workingDir = file("../..")
    args(*flags, "--editorconfig=bridges/android/.editorconfig")
    args("bridges/android/**/*.kt", "bridges/android/*.kts", "android-sample/**/*.kt", "android-sample/**/*.kts")
    args("!**/build/**", "!**/generated/**", "!**/compatibility/**")
}

val lint by tasks.registering(JavaExec::class) { runKtlint() }

tasks.register<JavaExec>("format") { runKtlint("--format") }

tasks.check { dependsOn(lint) }

publishing {
    publications.create<MavenPublication>("library") {
        from(components["java"])
        pom {
            name = "axbridge"
            description = "Read, observe and act on the page in an Android WebView."
            licenses { license { name = "MIT" } }
        }
    }
    repositories.maven(layout.buildDirectory.dir("repository")) { name = "build" }
}
