package dev.axbridge.sample

import android.app.Activity
import android.app.AlertDialog
import android.view.View
import android.view.ViewGroup
import android.widget.ArrayAdapter
import android.widget.ListView
import android.widget.TextView
import dev.axbridge.Node
import dev.axbridge.SnapshotOptions

private const val MAX_LOG = 200

internal val Enum<*>.word: String get() = name.lowercase()

internal enum class Action(val button: Int) {
    CLICK(R.id.ax_click),
    FILL(R.id.ax_fill),
    SELECT(R.id.ax_select),
    CHECK(R.id.ax_check),
    UNCHECK(R.id.ax_uncheck),
    PRESS(R.id.ax_press),
    UPLOAD(R.id.ax_upload),
}

/** The views under the page. */
internal class Panel(private val activity: Activity) {
    private val panes =
        mapOf(
            R.id.ax_show_tree to R.id.ax_tree,
            R.id.ax_show_changes to R.id.ax_changes,
            R.id.ax_show_reply to R.id.reply_pane,
        )
    private val lines = ArrayList<String>()
    private val changes = ArrayAdapter(activity, R.layout.row, lines)
    private val rows = object : ArrayAdapter<Row>(activity, R.layout.row) {
        override fun isEnabled(position: Int) = getItem(position)?.node != null

        override fun areAllItemsEnabled() = false

        override fun getView(position: Int, convertView: View?, parent: ViewGroup): View =
            super.getView(position, convertView, parent).also { view ->
                view.contentDescription = getItem(position)?.node?.let { "ax_node_${it.ref}" }
                view.alpha = if (isEnabled(position)) 1f else 0.6f
            }
    }

    init {
        view<ListView>(R.id.ax_tree).adapter = rows
        view<ListView>(R.id.ax_changes).adapter = changes
        for (tab in panes.keys) onTap(tab) { showPane(tab) }
        showPane(R.id.ax_show_tree)
        showReply("0 no reply", "")
    }

    fun onTap(id: Int, tapped: () -> Unit) = view<View>(id).setOnClickListener { tapped() }

    fun onAction(act: (Action, Node, String) -> Unit) =
        view<ListView>(R.id.ax_tree).setOnItemClickListener { _, _, position, _ ->
            rows.getItem(position)?.node?.let { offer(it, act) }
        }

    fun showOptions(options: SnapshotOptions) {
        view<TextView>(R.id.ax_mode).text = options.mode.word
        view<TextView>(R.id.ax_format).text = options.format.word
    }

    fun showTree(tree: List<Row>) {
        rows.clear()
        rows.addAll(tree)
    }

    fun showReply(status: String, reply: String) {
        view<TextView>(R.id.ax_reply).text = reply
        view<TextView>(R.id.ax_status).text = status
    }

    fun log(news: List<String>) {
        lines.addAll(0, news)
        if (lines.size > MAX_LOG) lines.subList(MAX_LOG, lines.size).clear()
        changes.notifyDataSetChanged()
    }

    private fun showPane(chosen: Int) = panes.forEach { (tab, pane) ->
        view<View>(tab).alpha = if (tab == chosen) 1f else 0.6f
        view<View>(pane).visibility = if (tab == chosen) View.VISIBLE else View.GONE
    }

    private fun offer(node: Node, act: (Action, Node, String) -> Unit) {
        val form = View.inflate(activity, R.layout.actions, null)
        val dialog = AlertDialog.Builder(activity).setTitle(label(node)).setView(form).show()
        form.findViewById<View>(R.id.ax_cancel).setOnClickListener { dialog.dismiss() }
        for (action in Action.entries) {
            form.findViewById<View>(action.button).setOnClickListener {
                dialog.dismiss()
                act(action, node, form.findViewById<TextView>(R.id.ax_input).text.toString())
            }
        }
    }

    private fun <T : View> view(id: Int): T = activity.findViewById(id)
}
