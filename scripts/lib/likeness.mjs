// An order for pieces of code in which each is much like those just before it. Gzip can refer only
// to the last 32 kB, and the nearer a repeat is, the less it costs.

/** Pieces are alike when they share phrases: stretches of this many bytes. */
const PHRASE = 6;
/** How many of the latest bytes a piece is compared with. */
const REACH = 12_000;
/** Under 1, so that a long piece that is mostly familiar comes before a short one that is wholly so. */
const LENGTH_POWER = 0.6;

/**
 * @typedef {object} Phrase
 * @property {Piece[]} holders
 * @property {number} recentHolders  How many of them are within reach.
 *
 * @typedef {object} Piece
 * @property {number} index
 * @property {number} length
 * @property {Phrase[]} phrases
 * @property {number} familiar  The weight of its phrases that are within reach.
 * @property {number} scale  What that is measured against.
 */

/** A rare phrase counts for more, since a common one is near wherever a piece goes. @param {Phrase} phrase */
const weightOf = ({ holders }) => Math.ceil(1000 / Math.sqrt(holders.length));

/** @param {Buffer[]} codes @returns {Piece[]} */
function piecesOf(codes) {
  /** @type {Map<number, Phrase>} */
  const phrases = new Map();
  const pieces = codes.map((code, index) => {
    /** @type {Piece} */
    const piece = { index, length: code.length, phrases: [], familiar: 0, scale: 1 };
    for (let at = 0; at + PHRASE <= code.length; at++) {
      const bytes = code.readUIntLE(at, PHRASE);
      const phrase = phrases.get(bytes) ?? { holders: [], recentHolders: 0 };
      if (phrase.holders.at(-1) === piece) continue;
      phrases.set(bytes, phrase);
      phrase.holders.push(piece);
      piece.phrases.push(phrase);
    }
    return piece;
  });
  for (const piece of pieces) {
    const weight = piece.phrases.reduce((sum, phrase) => sum + weightOf(phrase), 1);
    piece.scale = weight ** LENGTH_POWER;
  }
  return pieces;
}

/** @param {Piece} piece @param {1 | -1} change  It comes within reach, or goes out of it. */
function changeReach(piece, change) {
  for (const phrase of piece.phrases) {
    const wasRecent = phrase.recentHolders > 0;
    phrase.recentHolders += change;
    const isRecent = phrase.recentHolders > 0;
    if (isRecent === wasRecent) continue;
    const weight = change * weightOf(phrase);
    for (const holder of phrase.holders) holder.familiar += weight;
  }
}

/** @param {Piece} one @param {Piece} other */
const moreFamiliar = (one, other) =>
  other.familiar / other.scale > one.familiar / one.scale ? other : one;

/**
 * The indices of `codes`, each followed by the most familiar of those that are left.
 * @param {Buffer[]} codes
 */
export function orderByLikeness(codes) {
  const left = piecesOf(codes);
  /** @type {Piece[]} */
  const recent = [];
  let recentBytes = 0;
  const order = [];
  while (left.length > 0) {
    const next = left.reduce(moreFamiliar);
    left.splice(left.indexOf(next), 1);
    order.push(next.index);

    recent.push(next);
    recentBytes += next.length;
    changeReach(next, 1);
    while (recent[0] && recentBytes - recent[0].length >= REACH) {
      recentBytes -= recent[0].length;
      changeReach(recent[0], -1);
      recent.shift();
    }
  }
  return order;
}
