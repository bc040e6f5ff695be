import { badRequest, malformed } from "./core/errors";
import { adopt, walk } from "./core/nodes";
import { findAll, findOne, type Terms, type Text } from "./core/query";
import { checked, decodeResult } from "./core/reply";
import type { Cut, Node, Snapshot as Result, Viewport } from "./generated/messages";
import { formatText } from "./text";

/** A page as it was read at one moment. */
export class Snapshot {
  readonly url: string;
  readonly title: string;
  readonly documentId?: string;
  readonly viewport?: Viewport;
  /** What the snapshot leaves out. */
  readonly cut: Cut;
  /** Pass it as `cursor` to read on. */
  readonly nextCursor?: string;
  private result: Result;

  constructor(
    result: unknown,
    private includeUrls = false,
  ) {
    this.result = checked("Snapshot", result);
    const { tree, text, url = "", title = "", documentId, viewport, cut = {}, nextCursor } = this.result;
    if (!tree && text === undefined) throw malformed("it has neither tree nor text, so it is not a snapshot");
    if (tree) adopt(tree, documentId);
    [this.url, this.title, this.documentId] = [url, title, documentId];
    [this.viewport, this.cut, this.nextCursor] = [viewport, cut, nextCursor];
  }

  get tree(): Node {
    if (!this.result.tree) throw badRequest("this reply holds only text; ask for JSON to get nodes");
    return this.result.tree;
  }

  /** The page in the text format, for a model. */
  get text(): string {
    return this.result.text ?? formatText(this.tree, this.result, this.includeUrls);
  }

  /** Every node in document order, the root first. */
  nodes(): Node[] {
    return walk(this.tree);
  }

  /** The one node that `findAll` gives, else a `not_found` or `ambiguous` error that names the candidates. */
  find(role?: string, name?: Text, terms: Terms = {}): Node {
    return findOne(this.nodes(), { role, name, ...terms });
  }

  findAll(role?: string, name?: Text, terms: Terms = {}): Node[] {
    return findAll(this.nodes(), { role, name, ...terms });
  }

  /** The wire's result. */
  toJSON(): Result {
    return this.result;
  }
}

/** Decodes the reply of the extractor or the observer script, as any WebView gives it. An error reply throws. */
export const parseReply = (reply: unknown): Snapshot => new Snapshot(decodeResult(reply));
