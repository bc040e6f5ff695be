package dev.axbridge

import dev.axbridge.wire.MAX_UPLOAD_BYTES
import dev.axbridge.wire.MAX_UPLOAD_FILES
import dev.axbridge.wire.base64

/** A file for `upload`. [name] has no folder in it. Without a [type], such as `image/png`, the name decides. */
public class UploadFile
@JvmOverloads
constructor(public val name: String, internal val data: ByteArray, public val type: String? = null)

internal fun filesToWire(files: List<UploadFile>): List<Map<String, String>> {
    if (files.size > MAX_UPLOAD_FILES || files.sumOf { it.data.size.toLong() } > MAX_UPLOAD_BYTES) {
        val message = "an upload takes at most $MAX_UPLOAD_FILES files, of $MAX_UPLOAD_BYTES bytes together"
        throw BridgeException("limit", message, Dispatched.NO)
    }
    return files.map { mapOf("name" to it.name, "type" to it.type.orEmpty(), "data" to base64(it.data)) }
}

/** The offered files that a model has named. No other file goes to the page. */
internal fun List<UploadFile>.named(names: Any?): List<UploadFile> {
    val wanted = (names as? List<*>).orEmpty()
    val found = wanted.mapNotNull { name -> find { it.name == name } }
    if (found.isNotEmpty() && found.size == wanted.size) return found
    val offered = joinToString { it.name }.ifEmpty { "none" }
    throw BridgeException("bad_request", "files must be a list of offered names. On offer: $offered", Dispatched.NO)
}
