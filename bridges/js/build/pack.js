// LZ77 for the table of strings, in printable ASCII. A copy is three characters: a length mark and a distance.
const LENGTH_MARKS = "@^`{}~#$%&*;<>?!";
const SHORTEST = 4;
const BASE = 85;
/** The digits start here, clear of the quotes; the backslash among them costs an escape now and then. */
const FIRST_DIGIT = 40;
const SEPARATOR = "|";

export const canPack = (text) =>
  /^[ -~]*$/.test(text) && ![...(LENGTH_MARKS + SEPARATOR)].some((mark) => text.includes(mark));

function longestCopy(text, at) {
  let best = { length: 0 };
  for (let length = SHORTEST; length < SHORTEST + LENGTH_MARKS.length && at + length <= text.length; length++) {
    const from = text.lastIndexOf(text.slice(at, at + length), at - length);
    if (from < 0 || from + length > at || at - from >= BASE * BASE) break;
    best = { length, distance: at - from };
  }
  return best;
}

function packFrom(text, start) {
  let packed = "";
  for (let at = start; at < text.length;) {
    const { length, distance } = longestCopy(text, at);
    if (length && longestCopy(text, at + 1).length <= length + 1) {
      const digits = [Math.floor(distance / BASE), distance % BASE].map((digit) => digit + FIRST_DIGIT);
      packed += LENGTH_MARKS[length - SHORTEST] + String.fromCharCode(...digits);
      at += length;
    } else packed += text[at++];
  }
  return packed;
}

/** What one more string would add to the table. */
export function packedLength(strings, string) {
  const before = strings.join(SEPARATOR);
  return packFrom(before + SEPARATOR + string, before.length).length;
}

/** Gives an expression whose value is the list of strings. */
export function pack(strings) {
  const packed = packFrom(strings.join(SEPARATOR), 0);
  return `((packed, text) => {
    packed.replace(/([${LENGTH_MARKS}])(.)(.)|[^${LENGTH_MARKS}]+/g, (plain, mark, high, low) => {
      text += mark
        ? text.substr(${FIRST_DIGIT * (BASE + 1)} - high.charCodeAt() * ${BASE} - low.charCodeAt(), "${LENGTH_MARKS}".indexOf(mark) + ${SHORTEST})
        : plain;
    });
    return text.split("${SEPARATOR}");
  })(${JSON.stringify(packed)}, "")`;
}
