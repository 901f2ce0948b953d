// Values that hold others, and values that are taken to.
import { not, under, type Mistake } from './mistake';

const NOT_ITERABLE = /^TypeError: '(int|float|bool)' object is not iterable/;
const NOT_A_PLACE = /^TypeError: (string|list|tuple) indices must be integers/;
const PLACE_IS_WHOLE = 'A place in @1 is given by a whole number.';
const COUNT_NAMES = 'Give one name to each value.';

const JOINING: Mistake[] = [
  [
    /^TypeError: can only concatenate list \(not "(\w+)"/,
    '`+` can join a list only to another list, and this is @1.',
    'To add it as one item, put `[` and `]` round it.',
  ],
  [
    /^TypeError: can only concatenate tuple \(not "(\w+)"/,
    '`+` can join a tuple only to another tuple, and this is @1.',
    'A tuple of one item needs a comma: `(item,)`.',
  ],
  [
    /^TypeError: unsupported operand type\(s\) for \+=?: '(set|dict)' and '\1'/,
    '`+` cannot join @1 to another.',
    'Put them together with `|`.',
  ],
  [
    /^TypeError: unsupported operand type\(s\) for (\S+?)(?: or pow\(\))?: '(\w+)' and '(\w+)'/,
    '`$1` does not work between @2 and @3.',
    'Check what each side holds here.',
  ],
  [
    /^TypeError: can only join an iterable/,
    '`join` needs some texts to join, and has a single value or `None`.',
    'Check what the value between its brackets holds.',
  ],
  [
    /^TypeError: sequence item \d+: expected str instance, (\w+) found/,
    '`join` joins only texts, and one of these items is @1.',
    'Turn each item into text first, with `str(…)`.',
  ],
];

const UNPACKING: Mistake[] = [
  [
    /^ValueError: too many values to unpack \(expected (\d+)/,
    'There are more values than names to put them in.',
    `${COUNT_NAMES} There is room here for only $1.`,
  ],
  [
    /^ValueError: not enough values to unpack \(expected (?:at least )?(\d+), got (\d+)/,
    'There are more names than values to put in them.',
    `${COUNT_NAMES} This needs $1, and has $2.`,
  ],
  [
    /^TypeError: cannot unpack non-iterable (\w+) object/,
    '@1 is a single value, so it cannot be shared among several names.',
    'Check what is being shared out: it needs one part for each name.',
  ],
];

const PLACES: Mistake[] = [
  [
    /^TypeError: string indices must be integers, not 'tuple'/,
    'A slice is written with a colon, not a comma.',
    'Write it like this: `[1:3]`.',
    /\[[^[\]]*,/,
  ],
  [
    NOT_A_PLACE,
    PLACE_IS_WHOLE,
    'In this loop, `$2` is already the item itself, and not its place.',
    /\w\[(\w+)\]/,
    under(/^\s*for $2 in (?!range\b)/),
  ],
  [NOT_A_PLACE, PLACE_IS_WHOLE, 'Check what is between `[` and `]`, and what stands before them.'],
  [
    /^TypeError: slice indices must be integers/,
    'The ends of a slice must be whole numbers.',
    'Check what stands on each side of the colon.',
  ],
  [
    /^TypeError: '(int|float)' object is not subscriptable/,
    'A number has no parts to take with `[` and `]`.',
    'Check what the value holds here. For its digits, use `str(…)` first.',
  ],
  [
    /^TypeError: '(\w+)' object is not subscriptable/,
    '@1 has no places to take with `[` and `]`.',
    'Check what the value before the `[` holds.',
  ],
  [
    /^TypeError: 'str' object does not support item assignment/,
    'A text cannot be changed.',
    'Make a new one from its parts.',
  ],
  [
    /^TypeError: 'tuple' object does not support item assignment/,
    'A tuple cannot be changed.',
    'Make a new one from its parts.',
  ],
  [
    /^IndexError: string index/,
    'The text has no character at that place.',
    'Places count from 0, so the last is one less than the length. An empty text has none.',
  ],
  [
    /^IndexError: (?:pop from|Cannot choose from an) empty/,
    'There is nothing to take: it is empty.',
    'Check that it has something in it first.',
  ],
  [
    /^IndexError: list/,
    'There is no item at that place.',
    'Places count from 0, so the last is one less than the length. An empty list has none.',
  ],
  [
    /^IndexError/,
    'There is no item at that place.',
    'Places count from 0, so the last is one less than the length.',
  ],
  [
    /^KeyError: (.+)/,
    'There is no key `$1`.',
    'Check its spelling and capitals, or test for it first with `in`.',
  ],
];

const ITEMS: Mistake[] = [
  [
    NOT_ITERABLE,
    '`$2` needs a group of items, and has a single number.',
    'Give it all the items as one value.',
    /\b(sum|min|max|sorted|list|set|tuple|enumerate|zip|extend)\(/,
    not(/\bfor .* in (?:len\(|[\w.]+\s*(?:[:\])]|$))/),
  ],
  [
    NOT_ITERABLE,
    'A loop cannot go through a single number.',
    'To count up to it, use `range(…)`.',
    /\bfor\b/,
  ],
  [
    /^TypeError: (?:argument of type )?'(\w+)' (?:object )?is not (?:a container or )?iterable/,
    'This needs a group of items, and has @1.',
    'Check what the value holds here.',
  ],
  [
    /^TypeError: object of type '(int|float)' has no len/,
    'A number is a single value, with no length.',
    'Check what the value holds here. For its digits, use `str(…)` first.',
  ],
  [/^TypeError: object of type '(\w+)' has no len/, '@1 has no length.', 'Check what the value holds here.'],
  [
    /^ValueError: (max|min)\(\) .*empty/,
    '`$1` was given nothing to choose from.',
    'Check that there is at least one item before you call it.',
  ],
  [
    /^ValueError: .*not in list/,
    'That item is not in the list.',
    'Test for it first, with `if item in things:`.',
  ],
  [/^ValueError: substring not found/, 'That is not in the text.', 'Test for it first, with `in`.'],
  [
    /^RuntimeError: .*changed size during iteration/,
    'It was changed while a loop was going through it.',
    'Loop over a copy, such as `list(things)`.',
  ],
];

export const COLLECTIONS = [...JOINING, ...UNPACKING, ...PLACES, ...ITEMS];
