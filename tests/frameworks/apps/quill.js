import Quill from "quill";
import "quill/dist/quill.snow.css";
import { showEditor } from "./editor.js";

showEditor((box, { text, readOnly }) => {
  const editor = new Quill(box, { theme: "snow", readOnly });
  editor.setText(text);
  // Quill's document always ends in a newline.
  return () => editor.getText().slice(0, -1);
});
