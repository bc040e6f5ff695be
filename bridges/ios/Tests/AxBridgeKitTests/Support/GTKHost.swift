#if os(Linux)
    import CWebKitGTK
    import Foundation

    @testable import AxBridgeKit

    /// A real WebKitGTK view in WKWebView's place. It also plays the app, which forwards the hooks.
    @MainActor
    final class GTKHost: AxBridgeKit.Host {
        weak var bridge: AxBridge?
        var isAlive = true
        /// Faults to inject: an address that is out of date, replies that go astray, and pushes that never come.
        var staleURL: URL?
        var divertsReply: (@MainActor (String, @escaping Completion<String?>) -> Completion<String?>)?
        var dropsPushes = false
        private(set) var scripts: [String] = []
        private(set) var unanswered = 0
        private(set) var pushed: [String] = []
        private(set) var channel = ""
        /// What the WKWebView adapter would have drawn on the latest screenshot.
        private(set) var marked: Marks?
        /// The scripts that frames were sent, and faults to inject there.
        var relayed: [(origin: String, script: String)] = []
        var altersRelayed: ((String) -> String)?
        var heldFromRelays: [() -> Void]?
        var givesGestures = true
        /// With a list, dialogs go as they do after `attach`, and this has the answer to each that the user got.
        var shownToUser: [(Bool, String?) -> Void]?
        private(set) var masked: Masks?
        private var hasFailed = false
        private var isDestroyed = false
        private let world: String?
        private let window = gtk_window_new(GTK_WINDOW_TOPLEVEL)
        let view: UnsafeMutablePointer<WebKitWebView> = cast(webkit_web_view_new())!

        init(isolated: Bool) {
            world = isolated ? "axbridge" : nil
            gtk_window_set_default_size(cast(window), 390, 844)
            gtk_container_add(cast(window), cast(view))
            gtk_widget_show_all(window)
            gtk_window_present(cast(window))
            gtk_widget_grab_focus(cast(view))
            Callback.connect(view, "load-changed") { [weak self] argument in
                let event = WebKitLoadEvent(UInt32(truncatingIfNeeded: Int(bitPattern: argument)))
                if event == WEBKIT_LOAD_COMMITTED { self?.bridge?.didCommitNavigation() }
                if event == WEBKIT_LOAD_STARTED { self?.hasFailed = false }
                // Unlike WebKitGTK, WKWebView never says that a failed load has finished.
                if event == WEBKIT_LOAD_FINISHED, self?.hasFailed == false { self?.bridge?.didFinishNavigation() }
            }
            Callback.connectLoadFailed(view) { [weak self] in
                self?.hasFailed = true
                self?.bridge?.didFailNavigation($0)
            }
            Callback.connect(view, "web-process-terminated") { [weak self] _ in
                self?.bridge?.didTerminateWebContentProcess()
            }
            Callback.connect(view, "script-dialog") { [weak self] in self?.forward(dialog: OpaquePointer($0)) }
            Callback.connect(webkit_web_view_get_context(view), "download-started") { [weak self] in
                self?.forward(download: cast($0)!)
            }
        }

        var isLoading: Bool { webkit_web_view_is_loading(view) != 0 }
        var url: URL? { staleURL ?? webkit_web_view_get_uri(view).flatMap { URL(string: String(cString: $0)) } }

        func evaluate(_ script: String, completion: @escaping Completion<String?>) {
            scripts.append(script)
            let completion = divertsReply?(script, completion) ?? completion
            unanswered += 1
            evaluate(script, in: world) { [weak self] in
                self?.unanswered -= 1
                completion($0)
            }
        }

        func alsoRunInPageWorld(_ script: String) {
            if world != nil { evaluate(script, in: nil) { _ in } }
        }

        func runAtDocumentStart(_ script: String) {
            let entry = webkit_user_script_new(
                script, WEBKIT_USER_CONTENT_INJECT_ALL_FRAMES, WEBKIT_USER_SCRIPT_INJECT_AT_DOCUMENT_START, nil, nil)
            webkit_user_content_manager_add_script(webkit_web_view_get_user_content_manager(view), entry)
            webkit_user_script_unref(entry)
        }

        /// Runs statements as the page, or with `inBridgeWorld` beside the runtime.
        @discardableResult
        func run(_ script: String, inBridgeWorld: Bool = false) async throws -> String? {
            try await Pending().wait(timeout: 20) {
                evaluate("\(script);", in: inBridgeWorld ? world : nil, completion: $0)
            }
        }

        func screenshot(marks: Marks?, completion: @escaping Completion<PictureEncoder>) {
            marked = marks
            let done = Callback.data { [view, weak self] result in
                let surface = webkit_web_view_get_snapshot_finish(view, OpaquePointer(result), nil)
                let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).png")
                cairo_surface_write_to_png(surface, file.path)
                cairo_surface_destroy(surface)
                let png = try? Data(contentsOf: file)
                completion(
                    .success { [host = self] masks in
                        Task { @MainActor in host?.masked = masks }
                        return png
                    })
                try? FileManager.default.removeItem(at: file)
            }
            webkit_web_view_get_snapshot(
                view, WEBKIT_SNAPSHOT_REGION_VISIBLE, WEBKIT_SNAPSHOT_OPTIONS_NONE, nil, Callback.ready, done)
        }

        /// The completions of scripts that contain `part` never come.
        func loseReplies(to part: String) {
            divertsReply = { script, completion in
                if script.contains(part) { return { _ in } }
                return completion
            }
        }

        /// Read without a script.
        var title: String { webkit_web_view_get_title(view).map { String(cString: $0) } ?? "" }

        /// A click from the window system, which gives the page the user's activation.
        func clickAsUser(x: Double, y: Double) {
            for kind in [GDK_BUTTON_PRESS, GDK_BUTTON_RELEASE] {
                let event = gdk_event_new(kind)!
                let surface = gtk_widget_get_window(cast(view))
                g_object_ref(UnsafeMutableRawPointer(surface))
                event.pointee.button.window = surface
                event.pointee.button.button = 1
                event.pointee.button.x = x
                event.pointee.button.y = y
                let seat = gdk_display_get_default_seat(gdk_display_get_default())
                gdk_event_set_device(event, gdk_seat_get_pointer(seat))
                gtk_widget_event(cast(view), event)
                gdk_event_free(event)
            }
        }

        func load(_ url: URL) { webkit_web_view_load_uri(view, url.absoluteString) }
        func goBack() { webkit_web_view_go_back(view) }
        func endProcess() { webkit_web_view_terminate_web_process(view) }
        func destroy() {
            isDestroyed = true
            gtk_widget_destroy(window)
        }

        func onLoadingChange(_ notify: @escaping @MainActor () -> Void) {
            Callback.connect(view, "notify::is-loading") { _ in notify() }
        }

        func listen(on channel: String, receive: @escaping @MainActor (String, String) -> Void) {
            self.channel = channel
            let manager = webkit_web_view_get_user_content_manager(view)!
            Callback.connect(manager, "script-message-received::\(channel)") { [weak self] result in
                guard let self, let url,
                    let text = Self.string(webkit_javascript_result_get_js_value(OpaquePointer(result)))
                else { return }
                pushed.append(text)
                if !dropsPushes { receive(text, Origins.origin(of: url)) }
            }
            if let world {
                webkit_user_content_manager_register_script_message_handler_in_world(manager, channel, world)
            } else {
                webkit_user_content_manager_register_script_message_handler(manager, channel)
            }
        }

        func stopListening(on channel: String) {
            if isDestroyed { return }
            let manager = webkit_web_view_get_user_content_manager(view)
            if let world {
                webkit_user_content_manager_unregister_script_message_handler_in_world(manager, channel, world)
            } else {
                webkit_user_content_manager_unregister_script_message_handler(manager, channel)
            }
        }

        private func evaluate(_ script: String, in world: String?, completion: @escaping Completion<String?>) {
            let done = Callback.data { [view] result in
                guard let value = webkit_web_view_evaluate_javascript_finish(view, OpaquePointer(result), nil) else {
                    return completion(.failure(BridgeError(.noReply, "the script failed")))
                }
                completion(.success(Self.string(value)))
                g_object_unref(value)
            }
            webkit_web_view_evaluate_javascript(view, script, -1, world, nil, nil, Callback.ready, done)
        }

        private func forward(download: UnsafeMutablePointer<WebKitDownload>) {
            guard webkit_download_get_web_view(download) == view else { return }
            Callback.connect(download, "decide-destination") { [weak self] name in
                self?.bridge?.didBeginDownload(named: String(cString: name!.assumingMemoryBound(to: CChar.self)))
                webkit_download_cancel(download)
            }
        }

        private func forward(dialog: OpaquePointer?) {
            webkit_script_dialog_ref(dialog)
            let message = String(cString: webkit_script_dialog_get_message(dialog))
            // WebKitGTK doesn't say which frame asked.
            let opened = Dialog(message: message, origin: url.map(Origins.origin) ?? "null") { accept, text in
                let kind = webkit_script_dialog_get_dialog_type(dialog)
                if kind == WEBKIT_SCRIPT_DIALOG_CONFIRM {
                    webkit_script_dialog_confirm_set_confirmed(dialog, accept ? 1 : 0)
                }
                if kind == WEBKIT_SCRIPT_DIALOG_PROMPT, let text { webkit_script_dialog_prompt_set_text(dialog, text) }
                webkit_script_dialog_close(dialog)
                webkit_script_dialog_unref(dialog)
            }
            guard shownToUser != nil else { return bridge?.transport.dialogOpened(opened) ?? () }
            guard let ended = bridge?.transport.offer(opened) else { return }
            shownToUser?.append {
                ended()
                opened.answer($0, $1)
            }
        }

        static func string(_ value: UnsafeMutablePointer<JSCValue>?) -> String? {
            guard jsc_value_is_string(value) != 0, let text = jsc_value_to_string(value) else { return nil }
            defer { g_free(text) }
            return String(cString: text)
        }
    }
#endif
