import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    id("com.android.application") version "8.13.2"
    kotlin("android") version "2.2.21"
}

android {
    namespace = "dev.axbridge.sample"
    compileSdk = 35

    defaultConfig {
        minSdk = 24
        targetSdk = 35
        versionCode = 1
        versionName = file("../../VERSION").readText().trim()
    }

    sourceSets.getByName("main").assets.srcDir("../../demo/shop")

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_11
        targetCompatibility = JavaVersion.VERSION_11
    }
}

kotlin { compilerOptions { jvmTarget = JvmTarget.JVM_11 } }

dependencies {
    implementation("dev.axbridge:axbridge")
    // Optional: for frames of other origins, the early script and an isolated world.
    implementation("androidx.webkit:webkit:1.16.0")
}
