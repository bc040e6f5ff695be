import CodeMirror from "codemirror";
import "codemirror/addon/edit/closebrackets.js";
import "codemirror/lib/codemirror.css";
import "codemirror/mode/javascript/javascript.js";
import { showEditor } from "./editor.js";

// CodeMirror takes input through a hidden textarea on a desktop, and through contenteditable on a phone.
const inputStyle = new URLSearchParams(location.search).get("input");

showEditor((box, { text, readOnly }) => {
  const editor = CodeMirror(box, { value: text, readOnly, inputStyle, lineNumbers: true, autoCloseBrackets: true });
  return () => editor.getValue();
});
