package dev.axbridge.wire

private const val DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/** Android has `java.util.Base64` only from API 26, and a plain JVM has no `android.util.Base64`. */
internal fun base64(bytes: ByteArray): String =
    buildString((bytes.size + 2) / 3 * 4) {
        for (start in bytes.indices step 3) {
            val count = minOf(3, bytes.size - start)
            var group = 0
            for (i in 0 until count) group = group or (bytes[start + i].toInt() and 0xff shl 16 - 8 * i)
            for (i in 0..3) append(if (i <= count) DIGITS[group shr 18 - 6 * i and 63] else '=')
        }
    }
