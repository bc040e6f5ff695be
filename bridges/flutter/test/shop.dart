// The demo shop's whole flow.
import 'dart:convert';

import 'package:axbridge/axbridge.dart';

import 'support/runner.dart';
import 'support/server.dart';
import 'support/web_view_double.dart';

const _password = 'correct horse';
const _patienceMs = 30000;

extension on Bridge {
  Future<Node> find(String role, [Pattern? name]) async => (await snapshot()).find(role: role, name: name);

  Future<Node> inRow(String product, String role, String name) async {
    final nodes = (await snapshot()).nodes();
    final row = nodes.skip(nodes.lastIndexWhere((node) => node.name == product));
    return row.firstWhere((node) => node.role == role && node.name == name);
  }
}

Future<void> _buy(Bridge bridge) async {
  says((await bridge.fill(await bridge.find('searchbox'), 'lamp')).text, '1 product');
  await bridge.click(await bridge.find('button', 'Add to cart'));
  says((await bridge.click((await bridge.snapshot()).find(hint: 'clear'))).text, '4 products');
  says((await bridge.click(await bridge.inRow('Canvas tote', 'button', 'Add to cart'))).text, 'Cart (2)');
  says((await bridge.fill(await bridge.inRow('Canvas tote', 'spinbutton', 'Quantity'), 3)).text, r'$105');
  says((await bridge.click(await bridge.inRow('Desk lamp', 'button', 'Remove'))).text, r'$66');
  says((await bridge.select(await bridge.find('combobox', RegExp('^Count')), ['Japan'])).text, r'$70');
  final wrapped = await bridge.check(await bridge.find('checkbox', 'gift wrap'));
  says(wrapped.text, r'$73');
  same(wrapped.node?.state.checked.name, 'on');

  final checkout = await bridge.find('button', 'Checkout');
  says((await bridge.click(checkout)).text, r'3 items to Japan for $73.');
  await bridge.press(null, 'Escape');
  await bridge.waitFor(role: 'dialog', gone: true, timeoutMs: _patienceMs);
  await bridge.click(checkout);
  says((await bridge.click((await bridge.waitFor(name: 'Place order'))!)).text, 'Order 1 placed');
  await fails('disabled', () => bridge.click(checkout), Dispatched.no);
}

Future<void> _signInAndAsk(Bridge bridge) async {
  await bridge.fill(await bridge.find('textbox', 'Email'), 'kim@example.org');
  final field = await bridge.find('textbox', 'Password');
  lacks('${await bridge.fill(field, const SecretName('shop'))}${await bridge.snapshot()}', _password);
  says((await bridge.press(field, 'Enter')).text, 'Signed in as kim@example.org');

  final svg = utf8.encode('<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>');
  await bridge.upload(await bridge.find('button', 'Add a photo'), [UploadFile('box.svg', svg, type: 'image/svg+xml')]);
  await bridge.waitFor(text: 'Added box.svg, 3 by 2', timeoutMs: _patienceMs);

  await bridge.fill(await bridge.find('textbox', 'Message'), 'Where is it?');
  says((await bridge.click(await bridge.find('button', 'Send'))).text, 'You: Where is it?');
  says((await bridge.click(await bridge.find('button', 'Subscribe'))).text, 'pressed');
}

void shopTests() {
  for (final phone in Phone.values) {
    test("the shop's whole flow on ${phone.name}", () async {
      final (view, origin) = (await WebViewDouble.create(phone), await serve());
      final secrets = {
        'shop': Secret(_password, origins: [origin]),
      };
      final bridge = view.connect(
        attach(view.runJavaScriptReturningResult, allowedOrigins: [origin], secrets: secrets, channelName: 'ax'),
      );
      await view.load('$origin/shop/index.html');
      final updates = <Update>[];
      afterTest(bridge.observe().listen(updates.add).cancel);

      await _buy(bridge);
      await _signInAndAsk(bridge);

      same(await view.run('greeting.textContent'), 'Signed in as kim@example.org');
      List<String> names(Snapshot page) => [for (final node in page.nodes()) '${node.role} ${node.name} ${node.ref}'];
      final now = names(await bridge.snapshot()).join();
      await eventually(() => names(updates.last.snapshot).join() == now, 'the observed tree is the page');
      says(updates.last.snapshot.text, 'You: Where is it?');
      lacks(updates.map((update) => '${update.snapshot}').join(), _password);
    });
  }
}
