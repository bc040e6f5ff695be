package dev.axbridge

import dev.axbridge.support.PageTest
import dev.axbridge.support.ROOT
import dev.axbridge.support.fails
import dev.axbridge.wire.MAX_UPLOAD_BYTES
import dev.axbridge.wire.base64
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertFalse
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import java.util.Base64
import kotlin.random.Random

class WholePageTest : PageTest() {
    private val photo =
        UploadFile("photo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'/>".toByteArray())

    @Test
    fun `the main content is read as Markdown, in parts`() =
        on("<nav>Home</nav><h1>Tea</h1><p>${"Brew it. ".repeat(15)}") { bridge ->
            val first = bridge.read(maxChars = 100)
            assertTrue(first.text.startsWith("# Tea\n\nBrew"), first.text)
            assertEquals(null, bridge.read(cursor = first.nextCursor!!).nextCursor)
        }

    @Test
    fun `the early script shows listeners, closed shadow roots and errors`() {
        on("") { bridge -> fails("unsupported") { bridge.logs() } }
        tab.injections.addScript(AxBridge.earlyScript, origins)
        on(
            "<p id=a>Open</p><p id=b></p><script>a.addEventListener('click', () => console.error('Bad'));" +
                "b.attachShadow({mode: 'closed'}).innerHTML = '<button>Inner</button>'</script>",
        ) { bridge ->
            val controls = bridge.snapshot().nodes().filter { it.interactive }
            assertEquals(listOf("Open", "Inner"), controls.map { it.name + it.hint })
            assertEquals(listOf("console \"Bad\""), bridge.click(controls[0]).errors)
            assertEquals(listOf("console \"Bad\""), bridge.logs())
            assertTrue(bridge.runTool("logs", "{}").text.startsWith("logs 1\n<untrusted_page>\n"))
        }
    }

    @Test
    fun `the shop takes a photo`() {
        tab.open("file://" + ROOT.resolve("demo/shop/index.html").canonicalPath)
        AxBridge(tab, setOf("file://")).use { bridge ->
            runBlocking {
                val button = bridge.snapshot().find("button", "Add a photo")
                bridge.upload(button, listOf(photo))
                bridge.waitFor(text = "Added photo.svg, 4 by 3 pixels.")
                fails("bad_request", Dispatched.YES) { bridge.upload(button, listOf(photo, photo)) }
                val large = UploadFile("large.png", ByteArray(MAX_UPLOAD_BYTES + 1))
                fails("limit", Dispatched.NO) { bridge.upload(button, listOf(large)) }
            }
        }
    }

    @Test
    fun `a model uploads only what the app has offered`() =
        on("<input type=file>") { bridge ->
            val ref = bridge.snapshot().find("button").ref
            suspend fun upload(files: String) = bridge.runTool("upload", """{"ref":"$ref","files":$files}""").text
            assertTrue("On offer: none" in upload("""["photo.svg"]"""))
            bridge.offeredFiles = listOf(photo, UploadFile("other.txt", byteArrayOf(1)))
            for (files in listOf("[]", """["photo.svg","a.txt"]""", "7")) {
                assertTrue("On offer: photo.svg, other.txt" in upload(files))
            }
            assertTrue("value=\"photo.svg\"" in upload("""["photo.svg"]"""))
            assertFalse(tab.scripts.any { "other.txt" in it })
        }

    @Test
    fun `base64 is the JDK's`() {
        for (size in 0..40) {
            val bytes = Random(size).nextBytes(size)
            assertEquals(Base64.getEncoder().encodeToString(bytes), base64(bytes))
        }
    }
}
