// A second prover, which shares no code with the real one. It reads each note from the words that the player sees,
// and tries every way to place the quicksand on arrays of square names.
const ALL = ['1', '2', '3', '4', '5'].flatMap((row) =>
  ['A', 'B', 'C', 'D', 'E'].map((column) => column + row),
);
const PLACE = '(in row \\d|in column \\w|on the shore|in the corners|around \\w\\d)';

const gaps = (a, b) => [0, 1].map((axis) => Math.abs(a.charCodeAt(axis) - b.charCodeAt(axis)));

function squaresOf(place) {
  const name = place.split(' ').at(-1);
  if (name === 'corners') return ['A1', 'E1', 'A5', 'E5'];
  if (name === 'shore') return ALL.filter((square) => /[AE15]/.test(square));
  if (place.startsWith('around')) return ALL.filter((square) => Math.max(...gaps(square, name)) === 1);
  return ALL.filter((square) => square.includes(name));
}

const known = new Map();
const region = (place) => known.get(place) ?? known.set(place, squaresOf(place)).get(place);
const amount = (sand, place) => region(place).filter((square) => sand.includes(square)).length;
const drawn = (sand, place) =>
  region(place)
    .map((square) => (sand.includes(square) ? '#' : '.'))
    .join('');
const number = (word) => (/^(no|None|Neither)$/.test(word) ? 0 : Number(word));
const lineOf = (square, line) => (line === 'row' ? `in row ${square[1]}` : `in column ${square[0]}`);
const shared = (sand, a, b, total, part) =>
  amount(sand, a) === total &&
  region(a).filter((square) => sand.includes(square) && region(b).includes(square)).length === part;

const READINGS = [
  ['There is no quicksand @', (a) => (sand) => amount(sand, a) === 0],
  ['Exactly (\\d) squares? @ (?:is|are) quicksand', (n, a) => (sand) => amount(sand, a) === Number(n)],
  [
    'An (odd|even) number of squares @ are quicksand',
    (parity, a) => (sand) => amount(sand, a) % 2 === Number(parity === 'odd'),
  ],
  [
    'All the quicksand @ is one unbroken run, of 2 or more',
    (a) => (sand) => /^\.*##+\.*$/.test(drawn(sand, a)),
  ],
  ['Firm ground splits the quicksand @', (a) => (sand) => /#\.+#/.test(drawn(sand, a))],
  ['There is more quicksand @ than @', (a, b) => (sand) => amount(sand, a) > amount(sand, b)],
  ['There is exactly as much quicksand @ as @', (a, b) => (sand) => amount(sand, a) === amount(sand, b)],
  [
    'Exactly 1 square @ is quicksand, and it is (not )?@',
    (a, not, b) => (sand) => shared(sand, a, b, 1, not ? 0 : 1),
  ],
  [
    '(?:Both|All (\\d)) quicksand squares @ are @',
    (n, a, b) => (sand) => shared(sand, a, b, Number(n ?? 2), Number(n ?? 2)),
  ],
  [
    '(?:Exactly )?(\\w+) of the (\\d) quicksand squares @ (?:is|are) @',
    (part, n, a, b) => (sand) => shared(sand, a, b, Number(n), number(part)),
  ],
  [
    'The treasure has (?:exactly )?(\\w+) quicksand(?: squares?)? around it',
    (n) => (sand, at) => amount(sand, `around ${at}`) === number(n),
  ],
  [
    'The treasure’s (row|column) has (?:exactly )?(\\w+) quicksand(?: squares?)?',
    (line, n) => (sand, at) => amount(sand, lineOf(at, line)) === number(n),
  ],
  [
    'The treasure’s (row|column) has (more|less) quicksand than (\\w+ \\w)',
    (line, way, other) => (sand, at) =>
      Math.sign(amount(sand, lineOf(at, line)) - amount(sand, `in ${other}`)) === (way === 'more' ? 1 : -1),
  ],
  [
    'The treasure is exactly (\\d) steps? from (\\w\\d), ignoring quicksand',
    (n, from) => (_, at) => gaps(at, from).reduce((a, b) => a + b) === Number(n),
  ],
];

export function readNote(words) {
  for (const [pattern, meaning] of READINGS) {
    const parts = new RegExp(`^${pattern.replaceAll('@', PLACE)}\\.$`).exec(words);
    if (parts) return meaning(...parts.slice(1));
  }
  throw new Error(`No reading for “${words}”`);
}

function* layouts(squares, count, chosen = []) {
  if (count === 0) return yield chosen;
  for (let index = 0; index <= squares.length - count; index++)
    yield* layouts(squares.slice(index + 1), count - 1, [...chosen, squares[index]]);
}

/** The squares that can be quicksand, that can be firm, and that can hide the treasure. */
export function plainly(firm, notes, sunk = []) {
  const [aboutSand, aboutTreasure] = [false, true].map((kind) =>
    notes.filter((words) => words.includes('treasure') === kind).map(readNote),
  );
  const can = { sand: new Set(), firm: new Set(), treasure: new Set() };
  const fog = ALL.filter((square) => !firm.includes(square) && !sunk.includes(square));
  for (const sand of layouts(fog, 8 - sunk.length, sunk)) {
    if (!aboutSand.every((test) => test(sand))) continue;
    const spots = ALL.filter(
      (at) => at !== 'C3' && !sand.includes(at) && aboutTreasure.every((test) => test(sand, at)),
    );
    for (const at of spots) can.treasure.add(at);
    if (spots.length > 0) for (const square of fog) can[sand.includes(square) ? 'sand' : 'firm'].add(square);
  }
  return { ...can, settled: fog.filter((square) => can.sand.has(square) !== can.firm.has(square)) };
}
