import fc from 'fast-check';

const TOKEN = /"[^"]*"|-?\d+|\w+/g;
const SUBSTITUTES = [
  'null',
  '[]',
  '{}',
  '-1',
  '0',
  '7',
  '1e99',
  '0.5',
  '""',
  '"A1"',
  '"__proto__"',
  'true',
  '"N N N"',
];

/** The text cut short, with a character changed or dropped, or with one value swapped for another. */
export function damaged(text) {
  const place = fc.nat(text.length - 1);
  const tokens = [...text.matchAll(TOKEN)];
  return fc.oneof(
    place.map((at) => text.slice(0, at)),
    fc
      .tuple(place, fc.string({ maxLength: 2 }))
      .map(([at, junk]) => text.slice(0, at) + junk + text.slice(at + 1)),
    fc
      .tuple(fc.constantFrom(...tokens), fc.constantFrom(...SUBSTITUTES))
      .map(
        ([token, value]) => text.slice(0, token.index) + value + text.slice(token.index + token[0].length),
      ),
  );
}
