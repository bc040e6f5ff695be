import json


def test_a_get_form_has_a_url_template(facts):
    found = facts(
        """<form id=f action="/find?old=1#x"><input id=q name=q aria-label=Words required>
        <input type=hidden name=lang value=en><input name=off disabled><button>Go</button></form>
        <select id=s name="sort by" form=f><option value=new>Newest<option>old</select>"""
    )
    assert found["forms"] == [
        {
            "ref": "f",
            "method": "get",
            "urlTemplate": "https://shop.example/find?q={q}&lang={lang}&sort+by={sort%20by}",
            "fields": [
                {"ref": "q", "name": "q", "label": "Words", "required": True},
                {"ref": "s", "name": "sort by", "type": "select", "options": ["new", "old"]},
            ],
            "submit": "Go",
        }
    ]


def test_a_post_form_has_an_action_and_groups_its_radio_buttons(facts):
    radios = "<input type=radio name=deck value=up><input type=radio name=deck value=down>"
    [form] = facts(f"<form method=POST action=book>{radios}</form>")["forms"]
    assert (form["method"], form["action"]) == ("post", "https://shop.example/a/book")
    assert [field["options"] for field in form["fields"]] == [["up", "down"]]


def test_secret_values_never_appear(facts):
    found = facts(
        """<form><input type=hidden name=csrf value=SECRET><input type=password id=p name=pw value=SECRET>
        <input name=code autocomplete=one-time-code value=SECRET aria-labelledby=p>
        <textarea name=card autocomplete=cc-number>SECRET</textarea></form>"""
    )
    assert "SECRET" not in json.dumps(found)
    assert found["forms"][0]["urlTemplate"].endswith("?csrf={csrf}&pw={pw}&code={code}&card={card}")


def test_hidden_and_repeated_forms_are_left_out(facts):
    found = facts("<form hidden><input name=a></form>" + "<form><input name=q></form>" * 5)
    assert [form["fields"][0]["name"] for form in found["forms"]] == ["q"]
    assert "formsOmitted" not in found
