// Packs the table of strings into printable ASCII. LZ77 cuts the text into pieces: characters, and copies of earlier
// text. A piece is written as a tier and a place in that tier, then for a copy its source. All tiers cost the same,
// so common characters get small ones. These numbers are the digits of one long number in mixed radix.
const SEPARATOR = "`";
/** A tier of copies holds the lengths from its number to just under twice that. */
const COPY_TIERS = [3, 6];
const CHARACTER_TIERS = 6;
const TIERS = COPY_TIERS.length + CHARACTER_TIERS;
/** The packed characters run from # to ~, clear of the double quote. */
const [FIRST_DIGIT, BASE] = [35, 92];
/** How much of the long number the decoder keeps at least. More wastes less, but it should stay a small integer. */
const KEPT = 256;

/** An integer would lose its place among an object's keys. */
export const canPack = (text) => /^[ -~]+$/.test(text) && !/^\d+$/.test(text) && !text.includes(SEPARATOR);

const tierOfCopy = (length) => COPY_TIERS.findIndex((least) => length < 2 * least);
const costOf = (...radixes) => Math.log(radixes.reduce((a, b) => a * b)) / Math.log(BASE);

/** The cheapest pieces for the text from `start` on, as a linked list. `tierSize` prices a character. */
function cut(text, start, tierSize) {
  const best = { [text.length]: { cost: 0 } };
  for (let at = text.length - 1; at >= start; at--) {
    const consider = (length, cost, piece) => {
      const next = best[at + length];
      if (!best[at] || cost + next.cost < best[at].cost) best[at] = { ...piece, at, cost: cost + next.cost, next };
    };
    consider(1, costOf(TIERS, tierSize(text[at])), { character: text[at] });
    for (let length = COPY_TIERS[0]; tierOfCopy(length) >= 0 && at + length <= text.length; length++) {
      const from = text.indexOf(text.slice(at, at + length));
      if (from === at) break;
      consider(length, costOf(TIERS, COPY_TIERS[tierOfCopy(length)], at), { from, length });
    }
  }
  return best[start];
}

function* piecesOf(first) {
  for (let piece = first; piece.next; piece = piece.next) yield piece;
}

/** Ranks the text's characters by use, and cuts them into the tiers that cost least. */
function toTiers(text, first) {
  const uses = new Map([...text].map((character) => [character, 0]));
  for (const { character } of piecesOf(first)) if (character) uses.set(character, uses.get(character) + 1);
  const ranked = [...uses.keys()].sort((a, b) => uses.get(b) - uses.get(a));
  // By the number of characters that the tiers so far hold.
  let best = [{ cost: 0, tiers: [] }];
  for (let count = 0; count < CHARACTER_TIERS; count++) {
    const longer = [];
    best.forEach((before, start) => {
      for (let end = start + 1, used = 0; end <= ranked.length; end++) {
        used += uses.get(ranked[end - 1]);
        const cost = before.cost + used * costOf(end - start);
        if (!longer[end] || cost < longer[end].cost)
          longer[end] = { cost, tiers: [...before.tiers, ranked.slice(start, end).join("")] };
      }
    });
    best = longer;
  }
  return best[ranked.length].tiers;
}

/** Writes [digit, radix] pairs, last first, so that the decoder reads them in order. */
function toDigits(numbers) {
  const digits = [];
  let state = KEPT;
  const shedTo = (limit) => {
    for (; state >= limit; state = Math.floor(state / BASE)) digits.push(FIRST_DIGIT + (state % BASE));
  };
  for (const [digit, radix] of numbers.reverse()) {
    shedTo(KEPT * BASE);
    state = state * radix + digit;
  }
  shedTo(1);
  return String.fromCharCode(...digits.reverse());
}

const roughSize = (character) => (/[a-z `]/.test(character) ? 3 : 30);

/** About what one more string would add to the table. */
export function packedLength(strings, string) {
  const before = strings.join(SEPARATOR);
  return cut(before + SEPARATOR + string, before.length, roughSize).cost;
}

/** Gives an expression whose value is the list of strings, which must all differ. */
export function pack(strings) {
  const text = strings.join(SEPARATOR);
  const characterTiers = toTiers(text, cut(text, 0, roughSize));
  const tierOf = (character) => characterTiers.find((tier) => tier.includes(character));
  const tiers = [...COPY_TIERS, ...characterTiers];
  const pieces = piecesOf(cut(text, 0, (character) => tierOf(character).length));
  const numbers = [...pieces].flatMap(({ character, at, from, length }) => {
    const tier = character ? tierOf(character) : COPY_TIERS[tierOfCopy(length)];
    const place = character
      ? [[tier.indexOf(character), tier.length]]
      : [
          [length - tier, tier],
          [from, at],
        ];
    return [[tiers.indexOf(tier), TIERS], ...place];
  });
  // Strings that were built at run time are slow as keys until the engine has interned them, as it does an object's keys.
  return `(() => {
    var codes = [], at = 0, state = 0, keys = Object.create(null), tiers = ${JSON.stringify(tiers)};
    var take = (radix, digit) => {
      while (state < radix * ${KEPT}) state = state * ${BASE} + ${JSON.stringify(toDigits(numbers))}.charCodeAt(at++) - ${FIRST_DIGIT};
      digit = state % radix;
      state = (state - digit) / radix;
      return digit;
    };
    for (var size = 0; size < ${text.length}; ) {
      var index = take(${TIERS}), tier = tiers[index];
      if (index < ${COPY_TIERS.length}) for (var left = tier + take(tier), from = take(size); left--; ) codes[size++] = codes[from++];
      else codes[size++] = tier.charCodeAt(take(tier.length));
    }
    for (var key of String.fromCharCode(...codes).split("${SEPARATOR}")) keys[key] = 0;
    return Object.keys(keys);
  })()`;
}
