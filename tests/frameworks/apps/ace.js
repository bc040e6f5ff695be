import ace from "ace-builds";
import "ace-builds/src-noconflict/mode-javascript";
import { showEditor } from "./editor.js";

// The JavaScript mode indents and closes brackets as one types.
showEditor((box, { text, readOnly }) => {
  const editor = ace.edit(box, { value: text, readOnly, mode: "ace/mode/javascript", useWorker: false });
  return () => editor.getValue();
});
