import axbridge


def test_an_observer_follows_frames_as_they_change_navigate_come_and_go(shop, playwright_page, pay, bank):
    view = shop(f"<h1>Checkout</h1>{pay.frame()}<template id=t>{bank.frame('<p>Code</p>')}</template>")
    steps = [
        (1, "said.textContent = 'Declined'", '+ "Declined"'),
        (0, "document.body.insertAdjacentHTML('afterbegin', '<button>Help</button>')", '+ button "Help"'),
        (1, "said.textContent = 'Accepted'", '~ "Accepted"'),
        (0, "document.querySelector('iframe').title = 'Card'", '~ iframe "Card"'),
        (1, f"location = '{pay.add('<h2>Receipt</h2>')}'", '+  heading "Receipt"'),
        (0, "document.body.append(t.content)", '+  "Code"'),
        (1, "location = 'data:text/html,Elsewhere'", "unavailable=cross-origin"),
        (0, "document.querySelector('iframe').remove()", "- iframe"),
    ]
    with view.observe(format="text") as observer:
        assert ' button "Pay"' in observer.snapshot.to_text()
        tree = observer.snapshot.tree.to_dict()
        for index, script, expected in steps:
            playwright_page.frames[index].evaluate(f"void ({script})")
            for update in observer.updates(timeout=10):
                assert not update.reset
                tree = axbridge.apply_changes(tree, update.changes)
                if expected in update.text and tree == view.snapshot().tree.to_dict():
                    break
            else:
                raise AssertionError(f"no update said {expected}: {observer.snapshot.to_text()}")
            assert observer.snapshot.tree.to_dict() == tree


def test_an_observer_starts_again_with_the_frames_of_the_next_page(shop, playwright_page, server, pay):
    with shop("<h1>Cart</h1>").observe() as observer:
        playwright_page.goto(server.add(pay.frame()))
        update = next(observer.updates(timeout=10))
        assert update.reset
        assert update.snapshot.find("button", "Pay")
