import { holds, prints, type Row } from '../statement';

export const STRINGS: Row[] = [
  [37, 'len("gold") == 4', holds, '`len` counts the characters in a string.'],
  [38, 'print("ship"[1])', prints('s'), 'Indexes start at 0, so index 1 is `h`.'],
  [39, 'print("ho" * 3)', prints('hohoho'), 'Multiplying a string repeats it.'],
  [40, 'print("2" + "3")', prints('5'), '`+` joins strings, so this prints 23.'],
  [41, '"land" in "island"', holds, '`in` finds a run of characters anywhere in a string.'],
  [42, '"Map" == "map"', holds, 'Strings are compared exactly, and case matters.'],
  [43, 'print("fog".upper())', prints('FOG'), '`upper` returns a copy in capitals.'],
  [44, 'print("anchor"[-1])', prints('r'), 'A negative index counts from the end.'],
  [45, 'print("pirate"[1:3])', prints('ira'), 'A slice stops before its end index, so this is `ir`.'],
  [
    46,
    'word = "sea"\nword.upper()\nprint(word)',
    prints('SEA'),
    'Strings never change: `upper` returned a new one that was not kept.',
  ],
  [
    47,
    'n = 3\nprint(f"{n + 1} keys")',
    prints('4 keys'),
    'An f-string works out whatever is between its braces.',
  ],
  [48, 'len("a b") == 2', holds, 'A space is a character too, so the length is 3.'],
  [49, 'print("-".join(["a", "b"]))', prints('a-b'), '`join` puts the string between the items.'],
  [
    50,
    'print("  rum ".strip() == " rum")',
    prints('True'),
    '`strip` removes the spaces at both ends, leaving `"rum"`.',
  ],
  [51, 'print("stop"[::-1])', prints('pots'), 'A step of −1 walks through the string backwards.'],
  [52, '"10" > "9"', holds, 'Strings compare character by character, and `"1"` comes before `"9"`.'],
  [53, 'print("reef".find("z"))', prints('-1'), '`find` returns −1 when the text is not there.'],
  [
    54,
    'len("a,,b".split(",")) == 2',
    holds,
    '`split` keeps the empty string between the commas, making 3 items.',
  ],
];
