package dev.axbridge

import android.graphics.Bitmap
import android.os.Handler
import android.os.Looper
import android.webkit.JsResult
import android.webkit.WebChromeClient
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import android.webkit.WebViewClient
import dev.axbridge.example.payInATest
import dev.axbridge.example.showPage
import dev.axbridge.support.PageTest
import dev.axbridge.support.assertHas
import dev.axbridge.support.eventually
import dev.axbridge.support.fails
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertSame
import org.junit.jupiter.api.Assertions.assertTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows
import java.io.File
import java.lang.reflect.Modifier
import java.net.URLClassLoader
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.LinkedBlockingQueue

/** What an app writes in a few lines. */
class AttachTest : PageTest() {
    private val heard = CopyOnWriteArrayList<String>()
    private val client = object : WebViewClient() {
        override fun onPageStarted(view: WebView, url: String, favicon: Bitmap?) = heard.plusAssign("started")

        override fun onPageFinished(view: WebView, url: String) = heard.plusAssign("finished")

        override fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError) =
            heard.plusAssign("error")
    }
    private val chromeClient = object : WebChromeClient() {
        override fun onJsConfirm(view: WebView, url: String, message: String, result: JsResult): Boolean {
            heard += message
            result.confirm()
            return true
        }
    }

    @Test
    fun `the app's clients hear all as before, and are back after close`() {
        tab.setWebViewClient(client)
        tab.setWebChromeClient(chromeClient)
        AxBridge.attach(tab, origins).use { bridge ->
            val page = bridge.blocking
            val ask = "<button onclick=\"this.append(confirm('Ours'))\">Ask</button>"
            page.navigate(site.add("$ask<a href=/broken>Go</a>"))
            assertEquals(true, tab.run("confirm('Theirs')"))
            assertEquals("dialog_open", assertThrows<BridgeException> { page.click(Ref("button")) }.code)
            assertHas(page.handleDialog(accept = false)!!.text, "Askfalse")
            fails("load_failed", Dispatched.YES) { page.click(Ref("a")) }
            assertEquals(setOf("started", "finished", "Theirs", "error"), heard.toSet())
        }
        eventually { tab.getWebChromeClient() === chromeClient }
        assertSame(client, tab.getWebViewClient())
    }

    @Test
    fun `without a client of the app's, a page's own dialog is cancelled as before`() =
        AxBridge.attach(tab, origins).use { bridge ->
            bridge.blocking.navigate(site.add("Text"))
            assertEquals(false, tab.run("confirm('Theirs')"))
        }

    @Test
    fun `each method of Android's two clients is passed on`() {
        val path = listOf(File(System.getProperty("android.jar"))) +
            System.getProperty("java.class.path").split(File.pathSeparator).map(::File)
        // These are hidden from apps, or no WebView has called them since Android 4.4.
        val unused = setOf("onUnhandledInputEvent", "openFileChooser", "setupAutoFill", "onReachedMaxAppCacheSize")
        URLClassLoader(path.map { it.toURI().toURL() }.toTypedArray(), ClassLoader.getPlatformClassLoader()).use {
            for (name in listOf("BridgedWebViewClient", "FullScreenChromeClient")) {
                val left = it.loadClass("dev.axbridge.webview.$name").methods
                    .filter { method -> method.declaringClass.name.startsWith("android.") && method.name !in unused }
                assertEquals(emptyList<Any>(), left)
            }
        }
    }

    @Test
    fun `an app needs neither androidx nor coroutines`() {
        val path = System.getProperty("java.class.path").split(File.pathSeparator).map { File(it).toURI().toURL() }
        val loader = object : URLClassLoader(path.toTypedArray(), getPlatformClassLoader()) {
            override fun findClass(name: String): Class<*> {
                if (name.startsWith("androidx.") || name.startsWith("kotlinx.")) throw ClassNotFoundException(name)
                return super.findClass(name)
            }
        }
        val page = site.add("<iframe src=${stranger.add("Card")}></iframe>")
        val read = loader.loadClass("dev.axbridge.support.BareAppKt").getMethod("readFrame", String::class.java)
        assertEquals("false cross-origin", read.invoke(null, page))
    }

    @Test
    fun `a flow gives the whole text from the first readable page until the bridge closes`() =
        on("<p id=p>One") { bridge ->
            val home = tab.url!!
            tab.open(stranger.add("Away"))
            val texts = Channel<String?>(Channel.UNLIMITED)
            val collecting = launch { showPage(bridge, texts::trySend) }
            tab.open(home)
            while ("\"One\"" !in texts.receive()!!) continue
            tab.run("p.after(document.createElement('button'))")
            assertEquals(bridge.snapshot(SnapshotOptions { format = Format.TEXT }).text, texts.receive())
            fails("bad_request") { bridge.updates(ObserveOptions { snapshot.root = "<" }).first() }
            assertTrue(bridge.updates().first().reset)
            eventually { tab.run("Object.keys(window).filter((name) => /OBSERVER/.test(name)).length") == 1L }
            bridge.close()
            collecting.join()
        }

    @Test
    fun `blocking calls serve a test's thread, and refuse the main one`() {
        tab.open(site.add("<button onclick=\"setTimeout(() => this.after('Thank you'), 100)\">Pay</button>"))
        payInATest(tab, site.origin)
        assertEquals("PayThank you", tab.run("document.body.textContent"))
        AxBridge(tab, origins).use { bridge ->
            val results = LinkedBlockingQueue<Result<Snapshot>>()
            Handler(Looper.mainLooper).post { results.put(runCatching { bridge.blocking.snapshot() }) }
            fails("bad_request") { results.take().getOrThrow() }
        }
        fun calls(type: Class<*>) = type.methods.filter { !Modifier.isStatic(it.modifiers) && '$' !in it.name }
            .map { it.name }.toSortedSet()
        assertEquals(calls(Callbacks::class.java), calls(Blocking::class.java))
    }

    @Test
    fun `find takes patterns and states`() =
        on(
            """<input type=checkbox aria-label='Tea 1' checked><input type=checkbox aria-label='Tea 22' disabled>
            <a href=# aria-current=page>Here</a><a href=#>There</a><h2>Title</h2>""",
        ) { bridge ->
            val page = bridge.snapshot()
            assertEquals("Tea 1", page.find("checkbox") { checked = Tristate.ON }.name)
            assertEquals("Tea 1", page.find("checkbox") { disabled = false }.name)
            assertEquals("Tea 22", page.find { namePattern = Regex("\\d\\d") }.name)
            assertEquals("Title", page.find(Terms { level = 2 }).name)
            val links = listOf("true", "page", "false", "step").map { page.findAll("link") { current = it } }
            assertEquals("[[Here], [Here], [There], []]", "${links.map { it.map(Node::name) }}")
            val missing = fails("not_found") { page.find("link") { disabled = true } }
            assertHas(missing.message, "role=\"link\", disabled=true")
        }
}
