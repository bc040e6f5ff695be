import json

from support.page import Page
from support.wire import words


def load(page: Page, light: str, shadow: str, mode: str = "open") -> Page:
    return page.load(light).run(f"host.attachShadow({{mode: '{mode}'}}).innerHTML = {json.dumps(shadow)}")


def test_a_widget_in_an_open_root_is_listed(page: Page) -> None:
    load(page, "<chat-box id=host></chat-box>", "<input aria-label=Message><button>Send</button>")
    assert page.lines() == ['textbox "Message" e1', 'button "Send" e2']


def test_a_closed_root_is_not_read(page: Page) -> None:
    assert load(page, "<div id=host></div><button>Out</button>", "<button>In</button>", "closed").offered() == ["Out"]


def test_content_follows_the_flat_tree(page: Page) -> None:
    load(
        page,
        "<div id=host><p slot=b>Third</p><p slot=a>First</p><p slot=none>Unslotted</p></div>",
        "<slot name=a>Replaced</slot><p>Second</p><slot name=b></slot><slot name=c>Fallback</slot>",
    )
    assert words(page.tree()) == "First Second Third Fallback"


def test_a_name_passes_through_nested_slots(page: Page) -> None:
    load(page, "<x-outer id=host>Save</x-outer>", "<x-inner><slot></slot></x-inner>")
    page.run("host.shadowRoot.firstChild.attachShadow({mode: 'open'}).innerHTML = '<button><slot></slot></button>'")
    assert page.lines() == ['button "Save" e1']


def test_ids_belong_to_their_own_root(page: Page) -> None:
    load(
        page,
        "<i id=n>Outer</i><label for=f>Outer</label><div id=host></div>",
        "<i id=n>Inner</i><button aria-labelledby=n></button><label for=f>Field</label><input id=f>",
    )
    assert page.offered() == ["Inner", "Field"]


def test_the_focus_is_found_inside_a_root(page: Page) -> None:
    load(page, "<div id=host></div>", "<input>").run("host.shadowRoot.firstChild.focus()")
    assert [node["role"] for node in page.nodes(mode="full") if node.get("state", {}).get("focused")] == ["textbox"]


def test_a_root_can_hide_what_it_slots(page: Page) -> None:
    light = "<div id=host><button slot=a>A</button><button slot=b>B</button><button>C</button></div>"
    shadow = "<p inert><slot name=a></slot><p style='height:0;overflow:hidden'><slot name=b></slot><p><slot></slot>"
    assert load(page, light, shadow).offered() == ["C"]


def test_a_modal_dialog_in_a_root_hides_the_page(page: Page) -> None:
    load(page, "<button>Behind</button><div id=host><button>Slotted</button></div>", "<dialog><slot></slot></dialog>")
    assert page.run("host.shadowRoot.firstChild.showModal()").offered() == ["Slotted"]
