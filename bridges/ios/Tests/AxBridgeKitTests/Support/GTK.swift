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
        static func connect(_ object: UnsafeMutableRawPointer, _ signal: String, _ run: @escaping (UnsafeMutableRawPointer?) -> Void) {
            typealias Handler = @convention(c) (gpointer?, gpointer?, gpointer?) -> gboolean
            let handler: Handler = { _, argument, data in
                Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(argument)
                return 1
            }
            g_signal_connect_data(object, signal, unsafeBitCast(handler, to: GCallback.self), data(run), nil, .init(0))
        }
    }

    extension Callback {
        static func connectLoadFailed(_ view: UnsafeMutableRawPointer, _ run: @escaping (String) -> Void) {
            typealias Handler = @convention(c) (gpointer?, UInt32, gpointer?, UnsafeMutablePointer<GError>?, gpointer?) -> gboolean
            let handler: Handler = { _, _, _, error, data in
                if error!.pointee.code != WEBKIT_NETWORK_ERROR_CANCELLED.rawValue {
                    Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(error!.pointee.message)
                }
                return 1
            }
            let data = data { run(String(cString: $0!.assumingMemoryBound(to: CChar.self))) }
            g_signal_connect_data(view, "load-failed", unsafeBitCast(handler, to: GCallback.self), data, nil, .init(0))
        }
    }

    func cast<To>(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<To>? {
        pointer?.assumingMemoryBound(to: To.self)
    }

    /// One loopback origin.
    final class Server {
        private let server: UnsafeMutablePointer<SoupServer>? = cast(g_object_new_with_properties(soup_server_get_type(), 0, nil, nil))
        private(set) var origin = ""

        init() {
            soup_server_listen_local(server, 0, SOUP_SERVER_LISTEN_IPV4_ONLY, nil)
            origin = "http://127.0.0.1:\(g_uri_get_port(OpaquePointer(soup_server_get_uris(server).pointee.data)))"
        }

        deinit { stop() }

        func stop() { soup_server_disconnect(server) }

        func add(_ body: String) -> URL {
            let path = "/\(UUID())"
            let page = "<!doctype html><meta charset=utf-8>\(body)"
            let respond = Callback.data { message in
                soup_server_message_set_status(OpaquePointer(message), 200, nil)
                soup_server_message_set_response(OpaquePointer(message), "text/html", SOUP_MEMORY_COPY, page, gsize(page.utf8.count))
            }
            let handler: SoupServerCallback = { _, message, _, _, data in
                Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run(.init(message))
            }
            soup_server_add_handler(server, path, handler, respond, nil)
            return URL(string: origin + path)!
        }
    }
#endif
