// The method "read": the page's main content as Markdown.
import { documentTitle } from "../core/dom";
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { readParams } from "../core/params";
import type { PageContent } from "../generated/messages";
import { READ, type ReadParams } from "../generated/params";
import { hideValues } from "../secrets/scrub";
import { rootItem, startReading } from "../snapshot";
import type { Line } from "./lines";
import { mainContent } from "./main";
import { markdownOf } from "./markdown";
import { pageAt, placeOf } from "./paging";
import { Part } from "./parts";

const MIN_CHARS = 100;

/** With a root, all that shows in it. So also on a page that has nothing but furniture. */
export function contentLines({ root, includeUrls, redact, reveal }: ReadParams): Line[] {
  const reading = startReading({ redact, reveal });
  const { secrecy } = reading;
  secrecy.survey(!!root);
  const write = (choose: (top: Part) => Part[]): Line[] => {
    const top = new Part(root ? rootItem(reading, root) : reading.root);
    top.measure();
    // The values are asked for after the walk, which may have met more secrets.
    return markdownOf(choose(top), { includeUrls, values: secrecy.values(), inRevealed: secrecy.values(true) });
  };
  const main = root ? [] : write(mainContent);
  return main.length ? main : write((top) => [top]);
}

export function read(params: object): PageContent {
  const options = readParams(params, READ);
  const { maxChars, cursor } = options;
  if (maxChars && maxChars < MIN_CHARS) refuse("bad_request", `The option maxChars must be ${MIN_CHARS} or more.`);
  const lines = contentLines(options);
  const page = pageAt(lines, placeOf(lines, cursor), maxChars || Infinity);
  return { ...pageIdentity(), title: hideValues(documentTitle(document)), ...page };
}
