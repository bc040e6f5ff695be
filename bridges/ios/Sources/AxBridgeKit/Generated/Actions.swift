// Generated from protocol/ by `make generate`. Do not edit.

extension AxBridge {
    /// Taps a node.
    /// - Parameter native: Tap with the host's real input, so that the page sees trusted events.
    @discardableResult
    public func click(
        _ node: any ActionTarget,
        native: Bool = false
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["native"] = native.json
        return try await actor.act("click", params)
    }

    /// Taps a point, in CSS pixels of the top viewport.
    /// - Parameter native: Tap with the host's real input, so that the page sees trusted events.
    @discardableResult
    public func clickAt(
        x: Double,
        y: Double,
        native: Bool = false
    ) async throws -> Outcome {
        var params = Params()
        params["x"] = x.json
        params["y"] = y.json
        params["native"] = native.json
        return try await actor.act("clickAt", params)
    }

    /// Replaces the content of a field or an editor, or sets a slider or a date.
    @discardableResult
    public func fill(
        _ node: any ActionTarget,
        _ text: String
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["text"] = text.json
        return try await actor.act("fill", params)
    }

    /// Adds keystrokes to what a field or an editor holds.
    @discardableResult
    public func type(
        _ node: any ActionTarget,
        _ text: String
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["text"] = text.json
        return try await actor.act("type", params)
    }

    /// Chooses options by label or by value.
    @discardableResult
    public func select(
        _ node: any ActionTarget,
        _ options: [String]
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["options"] = options.json
        return try await actor.act("select", params)
    }

    /// Sets a checkbox, a radio or a switch.
    @discardableResult
    public func check(
        _ node: any ActionTarget,
        _ checked: Bool = true
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["checked"] = checked.json
        return try await actor.act("check", params)
    }

    /// Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus.
    @discardableResult
    public func press(
        _ node: (any ActionTarget)?,
        _ key: String
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node?.asTarget
        params["key"] = key.json
        return try await actor.act("press", params)
    }

    /// Scrolls the page or a box. With a node and no distance, brings the node into view.
    @discardableResult
    public func scroll(
        _ node: (any ActionTarget)? = nil,
        dx: Double = 0,
        dy: Double = 0
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node?.asTarget
        params["dx"] = dx.json
        params["dy"] = dy.json
        return try await actor.act("scroll", params)
    }

    /// Moves the pointer onto a node.
    @discardableResult
    public func hover(
        _ node: any ActionTarget
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        return try await actor.act("hover", params)
    }

    /// Drags a node onto a target, or by a distance.
    @discardableResult
    public func drag(
        _ source: any ActionTarget,
        to target: (any ActionTarget)? = nil,
        dx: Double = 0,
        dy: Double = 0
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = source.asTarget
        params["target"] = target?.asTarget
        params["dx"] = dx.json
        params["dy"] = dy.json
        return try await actor.act("drag", params)
    }

    /// Holds a finger on a node.
    @discardableResult
    public func longPress(
        _ node: any ActionTarget,
        durationMs: Int = 600
    ) async throws -> Outcome {
        try checkRange("durationMs", durationMs, from: 1, dispatched: .no)
        var params = Params()
        params["ref"] = node.asTarget
        params["durationMs"] = durationMs.json
        return try await actor.act("longPress", params)
    }

    /// Taps a node twice.
    @discardableResult
    public func doubleClick(
        _ node: any ActionTarget
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        return try await actor.act("doubleClick", params)
    }

    /// Makes a quick stroke on a node or, with no node, in the middle of the screen.
    /// - Parameter dx: How far the finger moves to the right.
    /// - Parameter dy: How far the finger moves down.
    @discardableResult
    public func swipe(
        _ node: (any ActionTarget)? = nil,
        dx: Double = 0,
        dy: Double = 0
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node?.asTarget
        params["dx"] = dx.json
        params["dy"] = dy.json
        return try await actor.act("swipe", params)
    }

    /// Moves two fingers apart or together on a node.
    /// - Parameter scale: The last distance between the fingers, as a multiple of the first.
    @discardableResult
    public func pinch(
        _ node: any ActionTarget,
        scale: Double
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["scale"] = scale.json
        return try await actor.act("pinch", params)
    }

    /// Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node.
    /// - Parameter within: The list or box to look in.
    @discardableResult
    public func scrollTo(
        role: String? = nil,
        name: String? = nil,
        text: String? = nil,
        within: (any ActionTarget)? = nil
    ) async throws -> Node {
        var params = Params()
        params["role"] = role?.json
        params["name"] = name?.json
        params["text"] = text?.json
        params["within"] = within?.asTarget
        return try await actor.act("scrollTo", params).requireNode()
    }

    /// Taps a file input, or the button that opens one, and chooses these files.
    @discardableResult
    public func upload(
        _ node: any ActionTarget,
        files: [UploadFile]
    ) async throws -> Outcome {
        var params = Params()
        params["ref"] = node.asTarget
        params["files"] = try files.toWire()
        return try await actor.act("upload", params)
    }
}

/// The actions whose errors must not quote the page, since they were given a secret. Their tools have the same names.
let secretActions: Set<String> = ["fill", "type"]

let maxUploadBytes = 10_485_760
let maxUploadFiles = 100
let firstPollsMs: [Double] = [20, 5, 5, 5, 5, 10, 20]
