import CodeMirror from "codemirror";
import "codemirror/addon/edit/closebrackets.js";
import "codemirror/lib/codemirror.css";
import "codemirror/mode/javascript/javascript.js";
import { showEditor } from "./editor.js";

// CodeMirror takes input through a hidden textarea on a desktop, and through contenteditable on a phone.
const query = new URLSearchParams(location.search);
const inputStyle = query.get("input");

const GUARDS = {
  reject: (_, change) => change.cancel(),
  upper: (_, change) =>
    change.update(
      change.from,
      change.to,
      change.text.map((line) => line.toUpperCase()),
    ),
};

showEditor((box, { text, readOnly }) => {
  const editor = CodeMirror(box, { value: text, readOnly, inputStyle, lineNumbers: true, autoCloseBrackets: true });
  if (query.has("guard")) editor.on("beforeChange", GUARDS[query.get("guard")]);
  return () => editor.getValue();
});
