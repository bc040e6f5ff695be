#if os(Linux)
    import CWebKitGTK
    import Foundation

    /// GTK's event loop, turned from the main actor.
    @MainActor
    enum GTK {
        static let isRunning: Bool = {
            for name in ["WEBKIT_DISABLE_COMPOSITING_MODE", "NO_AT_BRIDGE"] { setenv(name, "1", 1) }
            setenv("GIO_USE_PROXY_RESOLVER", "dummy", 1)
            guard gtk_init_check(nil, nil) != 0 else { return false }
            Task { @MainActor in
                while true {
                    while g_main_context_iteration(nil, 0) != 0 {}
                    try await Task.sleep(nanoseconds: 2_000_000)
                }
            }
            return true
        }()
    }

    /// Carries a closure through a C callback's `user_data`.
    final class Callback {
        let run: (UnsafeMutableRawPointer?) -> Void

        private init(_ run: @escaping (UnsafeMutableRawPointer?) -> Void) { self.run = run }

        static func data(_ run: @escaping (UnsafeMutableRawPointer?) -> Void) -> UnsafeMutableRawPointer {
            Unmanaged.passRetained(Callback(run)).toOpaque()
        }

        static var ready: GAsyncReadyCallback {
            { _, result, data in Unmanaged<Callback>.fromOpaque(data!).takeRetainedValue().run(.init(result)) }
        }

        /// For a signal with one argument. The handler says that it has handled it.
        static func connect(
            _ object: UnsafeMutableRawPointer, _ signal: String, _ run: @escaping (UnsafeMutableRawPointer?) -> Void
        ) {
            typealias Handler = @convention(c) (gpointer?, gpointer?, gpointer?) -> gboolean
            let handler: Handler = { _, argument, data in
                Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(argument)
                return 1
            }
            g_signal_connect_data(object, signal, unsafeBitCast(handler, to: GCallback.self), data(run), nil, .init(0))
        }
    }

    extension Callback {
        static func connectLoadFailed(_ view: UnsafeMutableRawPointer, _ run: @escaping (NSError) -> Void) {
            typealias Handler = @convention(c) (gpointer?, UInt32, gpointer?, UnsafeMutablePointer<GError>?, gpointer?)
                -> gboolean
            let handler: Handler = { _, _, _, error, data in
                Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(error)
                return 1
            }
            let data = data { run(cocoaError($0!.assumingMemoryBound(to: GError.self).pointee)) }
            g_signal_connect_data(view, "load-failed", unsafeBitCast(handler, to: GCallback.self), data, nil, .init(0))
        }
    }

    /// WKWebView also reports a cancelled load, and one that became a download, as failures. These are its codes.
    private func cocoaError(_ error: GError) -> NSError {
        let words = [NSLocalizedDescriptionKey: String(cString: error.message)]
        if error.domain == webkit_policy_error_quark() {
            return NSError(domain: "WebKitErrorDomain", code: Int(error.code), userInfo: words)
        }
        let isCancelled = error.code == WEBKIT_NETWORK_ERROR_CANCELLED.rawValue
        return NSError(domain: NSURLErrorDomain, code: isCancelled ? -999 : -1005, userInfo: words)
    }

    func cast<To>(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<To>? {
        pointer?.assumingMemoryBound(to: To.self)
    }

    /// One loopback origin.
    final class Server {
        private let server: UnsafeMutablePointer<SoupServer>? = cast(
            g_object_new_with_properties(soup_server_get_type(), 0, nil, nil))
        private(set) var origin = ""

        init() {
            soup_server_listen_local(server, 0, SOUP_SERVER_LISTEN_IPV4_ONLY, nil)
            origin = "http://127.0.0.1:\(g_uri_get_port(OpaquePointer(soup_server_get_uris(server).pointee.data)))"
        }

        deinit { stop() }

        func stop() { soup_server_disconnect(server) }

        @discardableResult
        func add(_ body: String, at name: String = "\(UUID())", type: String = "text/html") -> URL {
            let page = "<!doctype html><meta charset=utf-8>\(body)"
            return route(name) { message in
                soup_server_message_set_status(message, 200, nil)
                soup_server_message_set_response(message, type, SOUP_MEMORY_COPY, page, gsize(page.utf8.count))
            }
        }

        func add(file: URL) throws {
            let text = try String(contentsOf: file, encoding: .utf8)
            let type = "text/" + (file.pathExtension == "js" ? "javascript" : file.pathExtension)
            _ = route(file.lastPathComponent) { message in
                soup_server_message_set_status(message, 200, nil)
                soup_server_message_set_response(message, type, SOUP_MEMORY_COPY, text, gsize(text.utf8.count))
            }
        }

        func addAnswer(status: UInt32 = 200, headers: [String: String] = [:], body: String = "", delayMs: UInt32 = 0)
            -> URL
        {
            route("\(UUID())") { message in
                soup_server_message_set_status(message, status, nil)
                soup_server_message_set_response(message, "text/html", SOUP_MEMORY_COPY, body, gsize(body.utf8.count))
                for (name, value) in headers {
                    soup_message_headers_replace(soup_server_message_get_response_headers(message), name, value)
                }
                soup_server_message_pause(message)
                let resume: GSourceFunc = {
                    soup_server_message_unpause(OpaquePointer($0))
                    g_object_unref($0)
                    return 0
                }
                g_timeout_add(delayMs, resume, g_object_ref(UnsafeMutableRawPointer(message)))
            }
        }

        /// A URL whose connection is closed without an answer.
        func addBroken() -> URL {
            route("broken") { message in
                let stream = soup_server_message_steal_connection(message)
                g_io_stream_close(stream, nil, nil)
                g_object_unref(stream)
            }
        }

        private func route(_ name: String, respond: @escaping (OpaquePointer?) -> Void) -> URL {
            let handler: SoupServerCallback = { _, message, _, _, data in
                Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(.init(message))
            }
            soup_server_add_handler(server, "/\(name)", handler, Callback.data { respond(OpaquePointer($0)) }, nil)
            return URL(string: "\(origin)/\(name)")!
        }
    }
#endif
