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
val coroutines = "org.jetbrains.kotlinx:kotlinx-coroutines-core:1.8.1"

// The manual's code compiles against Android's own classes. The tests then run it on their doubles of those classes.
val example: SourceSet by sourceSets.creating { compileClasspath += sourceSets.main.get().output }

val ktlint: Configuration by configurations.creating

dependencies {
    ktlint("com.pinterest.ktlint:ktlint-cli:1.5.0") {
        attributes { attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.EXTERNAL)) }
    }
    compileOnly(android) { isTransitive = false }
    compileOnly(coroutines)
    "exampleCompileOnly"(android) { isTransitive = false }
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

tasks.compileJava { options.release = 8 }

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
