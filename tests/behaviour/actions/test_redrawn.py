"""A page that draws a control anew after an action has the truth in the new one."""

import pytest

import axbridge
from support.page import Page

FORM = """<div id=app></div><script>
const model = {name: "", agreed: false, size: "S"};
function draw() {
  app.innerHTML = `<input aria-label=Name value="${model.name}">
    <input type=checkbox aria-label=Agree ${model.agreed ? "checked" : ""}>
    <select aria-label=Size><option>S<option ${model.size == "M" ? "selected" : ""}>M</select>`;
}
app.addEventListener("input", () => {
  const [name, agreed, size] = app.children;
  if (window.accepts) Object.assign(model, {name: name.value, agreed: agreed.checked, size: size.value});
  setTimeout(draw);
});
draw();
</script>"""

ACTIONS = {
    "fill": lambda view: view.fill(view.snapshot().find("textbox"), "Kim"),
    "check": lambda view: view.check(view.snapshot().find("checkbox")),
    "select": lambda view: view.select(view.snapshot().find("combobox"), "M"),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_the_new_control_decides_the_outcome(page: Page, view: axbridge.View, action: str) -> None:
    page.load(FORM)
    with pytest.raises(axbridge.BridgeError) as raised:
        ACTIONS[action](view)
    assert raised.value.code == "no_effect"

    page.run("window.accepts = true")
    node = ACTIONS[action](view).node
    assert node.value in ("Kim", "M") or node.state["checked"]
