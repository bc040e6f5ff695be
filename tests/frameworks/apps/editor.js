// Shows one editor. `create(box, {text, readOnly})` gives a function that reads the editor's own model.
export function showEditor(create) {
  const query = new URLSearchParams(location.search);
  const main = document.querySelector("main");
  main.innerHTML = `<h1>Editor</h1><div style="height: 300px"></div><button>Save</button>`;
  const read = create(main.querySelector("div"), { text: query.get("text") || "", readOnly: query.has("readonly") });
  let saved = null;
  main.lastElementChild.addEventListener("click", () => (saved = read()));
  requestAnimationFrame(() => (window.state = () => ({ text: read(), saved })));
}
