extension Node {
    /// The text format's line for a node that was read back alone. A test holds it to the runtime's.
    var line: String {
        func said(_ prefix: String, _ text: String) -> String? { text.isEmpty ? nil : prefix + quoted(text) }
        let label: String? = role == "text" ? nil : role == "generic" && interactive ? "clickable" : word(role)
        var parts: [String?] = [label, said("", name), said("~", hint), ref.map(word), pair("type", inputType)]
        parts += [said("value=", value), said("placeholder=", placeholder)]
        parts.append(said("description=", role == "link" || role == "button" ? "" : description))
        parts += state.words.filter { role != "heading" || $0 != "level=2" }
        parts += [pair("unavailable", unavailable), cut > 0 ? "cut=\(cut)" : nil]
        return parts.compactMap { $0 }.joined(separator: " ")
    }
}

extension NodeState {
    fileprivate var words: [String?] {
        func toggle(_ state: Tristate) -> String? { state == .off ? nil : state == .on ? "true" : "mixed" }
        let flags: KeyValuePairs<String, Bool> = [
            "selected": selected, "expanded": expanded, "collapsed": collapsed, "disabled": disabled, "readonly": readonly,
            "required": required, "invalid": invalid, "focused": focused, "busy": busy, "modal": modal,
            "multiselectable": multiselectable, "filled": filled, "scrollable": scrollable, "hidden": hidden,
        ]
        let kinds: KeyValuePairs<String, String?> = [
            "checked": toggle(checked), "pressed": toggle(pressed), "current": current, "haspopup": haspopup,
            "live": live, "sort": sort, "orientation": orientation,
        ]
        let numbers: KeyValuePairs<String, Double?> = ["level": level.map { Double($0) }, "valuemin": valuemin, "valuemax": valuemax]
        var words: [String?] = kinds.map { key, value in value == "true" ? key : pair(key, value) }
        for (key, isSet) in flags where isSet { words.append(key) }
        for case (let key, let number?) in numbers { words.append("\(key)=\(plain(number))") }
        return words
    }
}

/// A whole number has no `.0`.
func plain(_ number: Double) -> String { Int(exactly: number).map { String($0) } ?? String(number) }

private func pair(_ key: String, _ value: String?) -> String? { value.map { "\(key)=\(word($0))" } }

private func word(_ text: String) -> String {
    !text.isEmpty && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-".contains($0)) } ? text : quoted(text)
}
