// Markdown as lines, which know what a page must repeat if it starts or ends in the middle of their block.

export interface Line {
  text: string;
  /** For a page that starts with this line: a table's header, or the fence of a code block. */
  opening?: string;
  /** For a page that ends with it. */
  closing?: string;
}

export type Block = Line[];

export function joined(blocks: Block[], isTight = false): Block {
  const lines: Block = [];
  for (const block of blocks) {
    // Under a line of a table, the next line would be one more row.
    if (lines.length && (!isTight || lines[lines.length - 1].opening)) lines.push({ text: "" });
    for (const line of block) lines.push(line);
  }
  return lines;
}

/** Puts `first` before the first line, and `rest` before each other. */
export const prefixed = (block: Block, first: string, rest: string): Block =>
  block.map(({ text, opening, closing }, i) => ({
    text: text ? (i ? rest : first) + text : rest.trim(),
    opening: opening?.replace(/^/gm, rest),
    closing: closing && rest + closing,
  }));

/** For a heading or a cell, where a number at the start is no list and needs no escape. */
export const oneLine = (blocks: Block[]): string =>
  joined(blocks, true)
    .map((line) => line.text.trim().replace(/^(\d+)\\(?=[.)])/, "$1"))
    .filter(Boolean)
    .join(" ");
