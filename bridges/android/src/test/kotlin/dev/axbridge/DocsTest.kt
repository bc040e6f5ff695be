package dev.axbridge

import dev.axbridge.support.ROOT
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import java.io.File

class DocsTest {
    @Test
    fun `the manual's code is compiled`() {
        fun flat(code: String) = code.trim().lines().joinToString("\n", transform = String::trim)
        val sources =
            listOf("src/test", "src/example").flatMap {
                File(it).walk().filter(File::isFile)
            }.map { flat(it.readText()) }
        val pages = listOf("docs/guides/android.md", "docs/reference/kotlin.md")
        val blocks =
            Regex("```(?:kotlin|java)\\R(.*?)```", RegexOption.DOT_MATCHES_ALL)
                .findAll(pages.joinToString("") { ROOT.resolve(it).readText() })
                .map { flat(it.groupValues[1]) }
                .toList()
        assertTrue(blocks.isNotEmpty())
        for (block in blocks) assertTrue(sources.any { block in it }, "no compiled file holds:\n$block")
    }
}
