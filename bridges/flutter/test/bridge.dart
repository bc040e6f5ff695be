import 'dart:async';
import 'dart:typed_data';

import 'package:axbridge/axbridge.dart';

import 'support/runner.dart';
import 'support/web_view_double.dart';

const _any = ['*'];

Future<(Bridge, WebViewDouble, String origin)> _open(String html, {bool early = false}) async {
  final (view, origin) = await WebViewDouble.show(html, early: early);
  final files = [UploadFile('a.txt', Uint8List(2))];
  final bridge = attach(view.runJavaScriptReturningResult, allowedOrigins: [origin], offeredFiles: files);
  return (view.connect(bridge), view, origin);
}

void bridgeTests() {
  test('bad input is refused with its cause, before any script runs', () async {
    var scripts = 0;
    Object? evaluate(String _) => scripts++;
    final bridge = attach(evaluate, allowedOrigins: ['app://localhost', 'HTTPS://Shop.example:443/']);
    final refusals = <String, Object? Function()>{
      'not an origin': () => attach(evaluate, allowedOrigins: ['https://shop.example/cart']),
      'one origin or more': () => attach(evaluate, allowedOrigins: []),
      'timeoutMs': () => attach(evaluate, allowedOrigins: _any, timeoutMs: 0),
      'name its origins':
          () => attach(evaluate, allowedOrigins: _any, secrets: {'a': const Secret('x', origins: _any)}),
      'maxChars': () => bridge.snapshot(maxChars: 0),
      'redact must not be blank': () => bridge.snapshot(redact: [' ']),
      'give a node': () => bridge.click(12),
      'give a text': () => bridge.fill('e1', true),
      'no secret "bank"': () => bridge.type('e1', const SecretName('bank')),
      'finite': () => bridge.swipe(dx: double.nan),
      'whole http': () => bridge.navigate('javascript:1'),
      'maxTokens': () => bridge.runTool('snapshot', null, maxTokens: 1),
    };
    for (final MapEntry(key: cause, value: work) in refusals.entries) {
      says((await fails('bad_request', work)).message, cause);
    }
    await fails('origin_denied', () => bridge.navigate('https://shop.example@other.example/'), Dispatched.no);
    await fails('limit', () => bridge.upload('e1', [UploadFile('big', Uint8List(11 << 20))]), Dispatched.no);
    for (final input in ['[]', '{', '{"ref": 1}', '{}', '{"ref": "e1", "options": [1]}', DateTime(2030)]) {
      says((await bridge.runTool('select', input)).text, RegExp('^error bad_request'));
    }
    same(scripts, 0);
  });

  test('what a script cannot do is unsupported', () async {
    final (bridge, _, _) = await _open('<button>Pay</button>');
    await fails('unsupported', () => attach((_) => null, allowedOrigins: _any, frameOrigins: ['https://pay.example']));
    await fails('unsupported', () => bridge.click('button', native: true), Dispatched.no);
    await fails('unsupported', bridge.logs);
    says((await bridge.runTool('screenshot', null)).text, RegExp('^error unsupported'));
  });

  test('a host that never answers times out, one that throws gives no reply, and close ends a call', () async {
    Bridge silent(int ms) => attach((_) => Completer<void>().future, allowedOrigins: _any, timeoutMs: ms);
    await fails('timeout', () => silent(20).click('e1'), Dispatched.no);
    final throwing = attach((_) => throw StateError('disposed'), allowedOrigins: _any);
    says((await fails('no_reply', throwing.snapshot)).message, 'disposed');
    final bridge = silent(600000);
    await Future.wait([fails('gone', bridge.snapshot), Future(bridge.close)]);
  });

  test('actions that are started together take turns', () async {
    final (bridge, _, _) = await _open('<input>' * 6);
    final fields = (await bridge.snapshot()).findAll(role: 'textbox');
    final outcomes = await Future.wait([for (final (i, field) in fields.indexed) bridge.fill(field, '"\$$i\u2028😀')]);
    same(outcomes.map((outcome) => outcome.node?.value), [for (var i = 0; i < 6; i++) '"\$$i\u2028😀']);
  });

  test('find takes long names and conditions, and its errors name the candidates', () async {
    final long = 'Terms ' * 60 + 'end';
    final (bridge, _, _) = await _open('<button>Pay</button><button disabled>Pay</button><a href=#>$long</a>');
    final page = await bridge.snapshot();
    same(page.find(name: long).role, 'link');
    same(page.find(name: ' pay', where: (node) => node.state.disabled).ref, 'e2');
    says((await fails('ambiguous', () => page.find(role: 'button'))).message, 'button "Pay" e1, button "Pay" e2');
    says((await fails('not_found', () => page.find(name: 'Pa'))).message, 'button "Pay" e1');
  });

  test('a node of an earlier page is stale', () async {
    final (bridge, _, origin) = await _open('<button>Pay</button>');
    final button = (await bridge.snapshot()).find(role: 'button');
    same((await bridge.navigate('$origin/start?2')).effect.word, 'navigated');
    await fails('stale_ref', () => bridge.click(button), Dispatched.no);
    same((await bridge.back()).url, '$origin/start');
  });

  test('a wait ends at its timeout, and an earlier failed load does not end it', () async {
    final (bridge, _, _) = await _open('<p>Here</p>');
    says((await fails('timeout', () => bridge.waitFor(text: 'Here', gone: true, timeoutMs: 0))).message, 'still there');
    bridge.loadFailed('offline');
    await bridge.waitUntilQuiet(quietMs: 20, timeoutMs: 30000);
  });

  test('the main content is read as Markdown', () async {
    final (bridge, _, _) = await _open('<nav>Home</nav><h1>Tea</h1><p>${'Brew it. ' * 15}');
    final first = await bridge.read(maxChars: 100);
    says(first.text, '# Tea\n\nBrew');
    says((await bridge.read(cursor: first.nextCursor)).text, 'it.');
  });

  test('the early script gives logs', () async {
    final (bridge, _, _) = await _open('<script>console.error("Out of stock")</script>', early: true);
    says((await bridge.logs()).join(), 'Out of stock');
  });

  test('a prompt gets its text, and closing the bridge frees a page that a dialog blocks', () async {
    final (bridge, view, _) = await _open(
      '''<button onclick="out.textContent = '' + prompt('Who?')">Ask</button><p id=out>''',
    );
    await fails('dialog_open', () => bridge.click('button'), Dispatched.unknown);
    check(!bridge.isActing, 'the action has ended');
    says((await bridge.handleDialog(text: 'Kim'))!.text, 'Kim');
    await fails('dialog_open', () => bridge.click('button'));
    bridge.close();
    await view.until('out.textContent', 'null');
  });

  test("a secret is in no error, though the plugin's own quotes the script", () async {
    final (view, origin) = await WebViewDouble.show('<input type=password>');
    final secrets = {
      'pin': Secret('hunter-two', origins: [origin]),
    };
    Object quoting(String script) =>
        script.contains('hunter')
            ? throw StateError(script.split('"text"').last)
            : view.runJavaScriptReturningResult(script);
    final bridge = attach(quoting, allowedOrigins: _any, secrets: secrets);
    for (final entry in [const SecretName('pin'), 'hunter-three']) {
      lacks('${await fails('no_reply', () => bridge.fill('input', entry), Dispatched.unknown)} $secrets', 'hunter');
    }
  });

  test('a model uploads only what is on offer, and a reply keeps to its budget', () async {
    const flood = 'this.outerHTML += Array(900).fill(files[0].name).join("<hr>")';
    final (bridge, _, _) = await _open("<input type=file aria-label=Photo onchange='$flood'>");
    final ref = (await bridge.waitFor(name: 'Photo'))?.ref;
    Future<ToolResult> upload(String name) =>
        bridge.runTool('upload', '{"ref": "$ref", "files": ["$name"]}', maxTokens: 500);
    says((await upload('b.txt')).text, RegExp('^error bad_request.*\n.*\n.*"a.txt"'));
    final (:text, :isError) = await upload('a.txt');
    says(text, RegExp('^changed\n(.*\n)*</untrusted_page>\nCut to fit'));
    check(!isError && text.length <= 3000, text);
  });

  test("each format has its vendor's key for the schema", () {
    const keys = {
      ToolFormat.mcp: 'inputSchema',
      ToolFormat.anthropic: 'input_schema',
      ToolFormat.openai: 'function',
      ToolFormat.openaiResponses: 'parameters',
      ToolFormat.gemini: 'parametersJsonSchema',
    };
    for (final format in ToolFormat.values) {
      final (full, small) = (toolDefinitionsFor(format), toolDefinitionsFor(format, profile: ToolProfile.small));
      check([full, small].every((tools) => tools.first.containsKey(keys[format])), format);
      check(small.length < full.length, format);
    }
  });

  test("a page too long for a phone's heap is refused, and can be read in parts", () async {
    final (bridge, _, _) = await _open('<p>${'word ' * 1000}</p>' * 900);
    says((await fails('limit', () => bridge.snapshot(maxTextLength: 0))).message, 'in parts');
    check((await bridge.snapshot(maxTextLength: 0, maxChars: 100000)).nextCursor != null, 'no cursor');
  });
}
