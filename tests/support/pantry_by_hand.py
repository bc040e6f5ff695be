"""A person's way through the Ionic app, for the inspector to record."""

from typing import Protocol

from support.inspecting import Client, replay
from support.pantry import EMAIL, PASSWORD, Pantry

_MIDDLE_ONCE_STILL = """async ([selector, text]) => {
  for (let before; ; await new Promise((resume) => setTimeout(resume, 100))) {
    const el = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
    const { x, y, width, height } = el?.getBoundingClientRect() || { x: 0, y: 0, width: 0, height: 0 };
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (width && el.contains(document.elementFromPoint(...middle)) && before === `${middle}`) return middle;
    before = `${middle}`;
  }
}"""


class Finger(Protocol):
    def call(self, function: str, argument: object) -> list[int]: ...

    def touch(self, x: int, y: int, dx: int = 0) -> None: ...

    def type(self, text: str) -> None: ...


def check_a_recording(inspector: Client, finger: Finger, pantry: Pantry, *pytest_options: str) -> None:
    """It holds no secret, passes, and fails once the app no longer deletes."""

    def touch(selector: str, text: str = "", dx: int = 0) -> None:
        finger.touch(*finger.call(_MIDDLE_ONCE_STILL, [selector, text]), dx)

    assert inspector.ask("record") == {}
    touch("input[name=email]")
    finger.type(EMAIL)
    touch("input[name=password]")
    finger.type(PASSWORD)
    touch("ion-button:not([disabled])", "Sign in")
    touch("ion-item", "Green beans", dx=-150)
    touch(".item-sliding-active-slide ion-item-option")
    finger.call(_MIDDLE_ONCE_STILL, ["[role=status]", "20 of 49"])
    file = inspector.stop_recording("delete an item")

    source = file.read_text()
    print(source)
    assert 'view.locate("textbox", "Password").fill(secret="password")' in source
    assert PASSWORD not in source + str(inspector.state()) + inspector.send("GET", "/tree").text

    env = {"AXBRIDGE_SECRET_PASSWORD": PASSWORD, "AXBRIDGE_SECRET_PASSWORD_ORIGINS": pantry.origin}
    pantry.restock()
    passing = replay(file, *pytest_options, env=env)
    assert passing.returncode == 0, passing.stdout
    assert "Green beans" not in [item["name"] for item in pantry.items]

    pantry.restock()
    pantry.forgets_to_delete = True
    failing = replay(file, *pytest_options, env=env)
    assert "1 failed" in failing.stdout
    assert ">       expect(" in failing.stdout
    assert PASSWORD not in failing.stdout
