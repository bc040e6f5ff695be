package dev.axbridge

/** What [Snapshot.find] looks for: `Terms { role = "checkbox"; checked = Tristate.ON }`. Null matches anything. */
public class Terms() : StateTerms() {
    public var role: String? = null
    public var name: String? = null
    public var ref: String? = null
    public var hint: String? = null

    /** It is searched for anywhere in the name. */
    public var namePattern: Regex? = null
    public var hintPattern: Regex? = null

    public constructor(set: Terms.() -> Unit) : this() {
        set()
    }
}
