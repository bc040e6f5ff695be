"""The action upload."""

import pytest

from axbridge import UploadFile, View
from axbridge.generated.wire import MAX_UPLOAD_BYTES
from support.acting import fails, record
from support.page import Page
from support.wire import decode

NOTE = UploadFile("nöte.txt", "hé".encode())
PHOTO = UploadFile("a.PNG", b"\x89PNG")
SHOW = """<p id=out></p><script>function show({files: [file]}) { const reader = new FileReader();
    reader.onload = () => out.textContent = `${file.name} ${file.type} ${reader.result}`; reader.readAsText(file) }
    function loose() { const el = document.createElement('input'); el.type = 'file';
    el.onchange = () => show(el); return el }
    </script>"""
HIDDEN = "<input id=f type=file hidden onchange=show(this)>"


@pytest.mark.parametrize(
    "html",
    [
        "<input id=t type=file onchange=show(this)>",
        f"<label id=t for=f>Add</label>{HIDDEN}",
        f"<button id=t onclick=f.click()>Add</button>{HIDDEN}",
        f"<button id=t onclick='setTimeout(() => f.click(), 200)'>Add</button>{HIDDEN}",
        f"<button id=t onclick=f.click()>Add</button><p onclick=event.stopPropagation()>{HIDDEN}",
        f"<button id=t onclick='f.showPicker ? f.showPicker() : f.click()'>Add</button>{HIDDEN}",
        "<button id=t>Add</button><input type=file onchange=show(this) style='position:fixed;left:0;opacity:0'>",
        "<button id=t onclick=loose().click()>Add</button>",
        "<button id=t onclick='loose().dispatchEvent(new MouseEvent(`click`))'>Add</button>",
    ],
)
def test_the_page_gets_the_file(page: Page, view: View, html: str) -> None:
    page.load(html + SHOW)
    assert view.upload("#t", NOTE).effect == "changed"
    page.wait_until("out.textContent")
    assert page.value("out.textContent") == "nöte.txt text/plain hé"


def test_an_input_shows_its_files_and_fires_each_event_once(page: Page, view: View, tmp_path) -> None:
    (tmp_path / "empty.pdf").touch()
    record(page.load("<input id=t type=file multiple accept='image/*, .PDF'>"), "input change")
    assert view.upload("#t", [PHOTO, tmp_path / "empty.pdf"]).node.value == "a.PNG, empty.pdf"
    assert page.value("seen.filter(type => type == 'change')") == ["change"]


@pytest.mark.parametrize(
    ("attributes", "files", "naming"),
    [("", [NOTE, PHOTO], "takes one file"), ("accept=image/*,.pdf", [NOTE], 'not "nöte.txt"')],
)
def test_a_choice_that_no_user_could_make_is_refused(page: Page, view: View, attributes, files, naming) -> None:
    page.load(f"<input id=f type=file {attributes}><button id=t onclick=f.click()>Add</button>")
    with fails("bad_request", naming=naming):
        view.upload("#f", files)
    with fails("bad_request", naming=naming, dispatched="yes"):
        view.upload("#t", files)
    assert page.value("f.files.length") == 0


@pytest.mark.parametrize("html", ["<button id=t>Add</button>", "<input id=t type=file onclick='return false'>"])
def test_a_tap_that_opens_no_chooser_fails(page: Page, view: View, html: str) -> None:
    page.load(html)
    with fails("no_effect", dispatched="yes", naming="opened no file chooser"):
        view.upload("#t", NOTE)


def test_a_click_that_asks_for_a_file_says_so(page: Page, view: View) -> None:
    page.load("<button id=t onclick=f.click()>Add</button><input id=f type=file hidden>")
    assert "Use upload" in view.click("#t").text


@pytest.mark.engines("chromium")
def test_bad_files_are_refused(page: Page, view: View, tmp_path) -> None:
    page.load("<input id=t type=file multiple><input id=off type=file disabled>")
    for files in ([], tmp_path, tmp_path / "missing", "a\0", 7, UploadFile("a/b", b""), UploadFile("a", "text")):
        with fails("bad_request"):
            view.upload("#t", files)
    for files in ([UploadFile("a", bytes(MAX_UPLOAD_BYTES)), NOTE], [NOTE] * 101):
        with fails("limit"):
            view.upload("#t", files)
    with fails("disabled"):
        view.upload("#off", NOTE)
    for file in (None, {"name": "a"}, {"name": "a", "data": "?"}):
        assert decode(page.call("upload", {"ref": "#t", "files": [file]}))["error"]["code"] == "bad_request"


def test_the_largest_upload_arrives(page: Page, view: View) -> None:
    page.load("<input id=t type=file>")
    view.upload("#t", UploadFile("large.bin", bytes(MAX_UPLOAD_BYTES)))
    assert page.value("t.files[0].size") == MAX_UPLOAD_BYTES


def test_it_works_in_a_closed_shadow_root_and_leaves_no_control_behind(early_page: Page, early_view: View) -> None:
    early_page.load("""<p id=host></p><script>const root = host.attachShadow({mode: 'closed'});
        root.innerHTML = '<button>Add</button><p>None<input type=file hidden>';
        const [button, out, input] = root.querySelectorAll('*');
        button.onclick = () => input.click();
        input.onchange = () => out.firstChild.data = input.files[0].name</script>""")
    outcome = early_view.upload(early_view.snapshot().find("button"), NOTE)
    assert [(change.node.role, change.node.name) for change in outcome.changes][-1] == ("text", "nöte.txt")
