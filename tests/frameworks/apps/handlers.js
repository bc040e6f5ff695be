// Elements whose only sign of being clickable is a handler that a library holds.
import { select } from "d3-selection";
import jQuery3 from "jquery";
import jQuery1 from "jquery1";

document.querySelector("main").innerHTML =
  "<p id=a>Old</p><p id=b>New</p><p id=c>Chart</p><p id=d>Hovered</p><div id=e><span>Delegated</span></div>";
window.jQuery = jQuery1;
const clicked = [];
window.state = () => ({ clicked });
const note = (event) => void clicked.push(event.currentTarget.id);
jQuery1("#a").on("click", note);
jQuery3("#b").on("click", note);
select("#c").on("click", note);
jQuery3("#d").on("mouseover", note);
jQuery3("#e").on("click", "a", note);
