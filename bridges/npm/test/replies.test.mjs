// The replies that every host's decoder must read alike. See tests/replies/README.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { applyChanges, parseReply } from "../dist/index.mjs";

const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../../tests/replies/${name}.json`, import.meta.url))).cases;

for (const { name, raw, error, snapshot } of casesOf("cases"))
  test(`a reply: ${name}`, () => {
    if (error) return assert.throws(() => parseReply(raw), { code: error });
    const { nodes, url = "", title = "", text } = snapshot;
    const page = parseReply(raw);
    assert.deepEqual([page.url, page.title, page.toJSON().text], [url, title, text]);
    if (nodes)
      assert.deepEqual(
        ...[page.nodes(), nodes].map((all) => all.map((node) => [node.role, node.name || "", node.ref])),
      );
  });

for (const { name, tree, changes, after, error } of casesOf("changes"))
  test(`changes: ${name}`, () => {
    const before = JSON.stringify(tree);
    if (error) assert.throws(() => applyChanges(tree, changes), { code: error });
    else assert.deepEqual(applyChanges(tree, changes), after);
    assert.equal(JSON.stringify(tree), before);
  });
