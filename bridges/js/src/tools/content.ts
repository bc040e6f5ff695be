// The tool "read".
import { pageAt, placeOf } from "../content/paging";
import { contentLines } from "../content/read";
import { readParams } from "../core/params";
import { READ } from "../generated/params";
import type { ReadingTool } from "./reading";
import { costOf } from "./replies";

/** No text is cheaper. */
const MOST_CHARS_PER_TOKEN = 6;

export const readTool: ReadingTool = (given, { maxTokens, redact, reveal }) => {
  const options = readParams({ ...given, redact, reveal }, READ);
  const lines = contentLines(options);
  const place = placeOf(lines, options.cursor);
  for (let maxChars = maxTokens * MOST_CHARS_PER_TOKEN; ;) {
    const { text, leftOut, nextCursor } = pageAt(lines, place, maxChars);
    const reply = {
      head: "read",
      page: nextCursor ? `${text}\n-- ${leftOut} more characters: cursor=${nextCursor} --` : text,
      note: nextCursor && "More: call read again with the cursor above.",
    };
    const cost = costOf(reply);
    if (cost <= maxTokens || maxChars < 10) return { reply };
    maxChars = Math.floor(Math.min(0.97 * maxChars, (text.length * maxTokens) / cost));
  }
};
