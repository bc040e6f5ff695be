#if os(Linux)
    import CWebKitGTK
    import Foundation

    @testable import AxBridgeKit

    extension GTKHost {
        private static let relayWorld = "axbridge"

        /// WebKitGTK doesn't say which frame has posted, so the origin is the word of the relay, which no page can reach.
        func startRelays(_ script: String, on channel: String, receive: @escaping @MainActor (RelayMessage) -> Void) {
            let manager = webkit_web_view_get_user_content_manager(view)!
            Callback.connectWithReply(manager, channel) { [weak self] parts, answer in
                var parts = parts
                parts[3] = self?.altersRelayed?(parts[3]) ?? parts[3]
                let message = RelayMessage(parts: parts, origin: parts[1], frame: nil) { script in
                    if let script { self?.relayed.append((parts[1], script)) }
                    answer(script)
                }
                self?.heldFromRelays?.append { receive(message) } ?? receive(message)
            }
            webkit_user_content_manager_register_script_message_handler_with_reply(manager, channel, Self.relayWorld)
            let entry = webkit_user_script_new_for_world(
                script, WEBKIT_USER_CONTENT_INJECT_ALL_FRAMES, WEBKIT_USER_SCRIPT_INJECT_AT_DOCUMENT_START,
                Self.relayWorld, nil, nil)
            webkit_user_content_manager_add_script(manager, entry)
            webkit_user_script_unref(entry)
        }

        func releaseRelays() {
            let held = heldFromRelays ?? []
            heldFromRelays = nil
            for deliver in held { deliver() }
        }

        func stopRelays(on channel: String) {
            webkit_user_content_manager_unregister_script_message_handler_in_world(
                webkit_web_view_get_user_content_manager(view), channel, Self.relayWorld)
        }

        /// WKWebView gives a frame its gesture with a script, which WebKitGTK can't send there. So this focuses the
        /// frame, and lets go of a real Shift key in it. It reaches only the frames of the top document.
        func giveGesture(to relay: Relay, completion: @escaping Completion<Void>) {
            guard givesGestures, let index = relay.place.flatMap({ Int($0.dropFirst()) }) else {
                return completion(.success(()))
            }
            Task {
                try await run(
                    "[...document.querySelectorAll('iframe')].find((f) => f.contentWindow === window[\(index)]).focus()"
                )
                let event = gdk_event_new(GDK_KEY_RELEASE)!
                let surface = gtk_widget_get_window(cast(view))
                g_object_ref(UnsafeMutableRawPointer(surface))
                event.pointee.key.window = surface
                event.pointee.key.keyval = guint(GDK_KEY_Shift_L)
                gdk_event_set_device(
                    event, gdk_seat_get_keyboard(gdk_display_get_default_seat(gdk_display_get_default())))
                gtk_widget_event(cast(view), event)
                gdk_event_free(event)
                try await run("0")
                completion(.success(()))
            }
        }
    }

    extension Callback {
        @MainActor
        fileprivate static func connectWithReply(
            _ manager: UnsafeMutableRawPointer, _ channel: String,
            _ run: @escaping (_ parts: [String], _ answer: @escaping @MainActor (String?) -> Void) -> Void
        ) {
            typealias Handler = @convention(c) (gpointer?, gpointer?, gpointer?, gpointer?) -> gboolean
            let handler: Handler = { _, value, reply, data in
                var both = [value, reply]
                both.withUnsafeMutableBytes {
                    Unmanaged<Callback>.fromOpaque(data!).takeUnretainedValue().run($0.baseAddress)
                }
                return 1
            }
            let data = data { both in
                let value: UnsafeMutablePointer<JSCValue>? = cast(both!.load(as: gpointer?.self))
                let reply = webkit_script_message_reply_ref(
                    OpaquePointer(both!.assumingMemoryBound(to: gpointer?.self)[1]))
                let context = jsc_value_get_context(value)
                g_object_ref(context)
                let parts = (0..<4).map { index in
                    let part = jsc_value_object_get_property_at_index(value, guint(index))
                    defer { g_object_unref(part) }
                    return GTKHost.string(part) ?? ""
                }
                run(parts) { script in
                    let answer = script.map { jsc_value_new_string(context, $0) } ?? jsc_value_new_null(context)
                    webkit_script_message_reply_return_value(reply, answer)
                    webkit_script_message_reply_unref(reply)
                    g_object_unref(answer)
                    g_object_unref(context)
                }
            }
            g_signal_connect_data(
                manager, "script-message-with-reply-received::\(channel)", unsafeBitCast(handler, to: GCallback.self),
                data, nil, .init(0))
        }
    }
#endif
