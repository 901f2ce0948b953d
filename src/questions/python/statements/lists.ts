import { holds, prints, type Row } from '../statement';

export const LISTS: Row[] = [
  [55, 'len([4, 5, 6]) == 3', holds, '`len` counts the items in a list.'],
  [56, 'print([10, 20, 30][1])', prints('10'), 'Indexes start at 0, so index 1 holds 20.'],
  [57, 'bag = [1, 2]\nbag.append(3)\nprint(bag)', prints('[1, 2, 3]'), '`append` adds one item to the end.'],
  [58, '4 in [1, 2, 3]', holds, '`in` is true only when an item equals the value.'],
  [59, 'print(sum([1, 2, 3]))', prints('6'), '`sum` adds up the items.'],
  [60, '[1, 2] == [2, 1]', holds, 'Lists are equal only with the same items in the same order.'],
  [61, 'print([1, 2] + [3, 4])', prints('[4, 6]'), '`+` joins lists, giving `[1, 2, 3, 4]`.'],
  [62, 'print([0] * 3)', prints('[0, 0, 0]'), 'Multiplying a list repeats its items.'],
  [
    63,
    'bag = [7, 8, 9]\nprint(bag.pop())',
    prints('7'),
    '`pop` takes the last item unless given an index, so this is 9.',
  ],
  [
    64,
    'print([5, 6, 7, 8][2:])',
    prints('[7, 8]'),
    'A slice with no end runs from its start to the last item.',
  ],
  [
    65,
    'print([n * 2 for n in [1, 2]])',
    prints('[2, 4]'),
    'A comprehension builds a new list from each item in turn.',
  ],
  [
    66,
    'bag = [1, 2, 3]\nbag.remove(1)\nprint(bag)',
    prints('[1, 3]'),
    '`remove` takes a value, not an index, so `[2, 3]` is left.',
  ],
  [
    67,
    'a = [1]\nb = a\nb.append(2)\nprint(a)',
    prints('[1, 2]'),
    '`b = a` copies nothing: both names mean the same list.',
  ],
  [
    68,
    'print([3, 1, 2].sort())',
    prints('[1, 2, 3]'),
    '`sort` changes the list and returns `None`; `sorted` returns a list.',
  ],
  [
    69,
    'bag = [1]\nbag.append([2, 3])\nlen(bag) == 3',
    holds,
    '`append` adds the list as a single item, so the length is 2.',
  ],
  [70, 'print([1, 2][5:])', prints('[]'), 'A slice past the end is empty, not an error.'],
  [71, '[1] is [1]', holds, '`is` asks whether they are one object, and these are two equal lists.'],
  [
    72,
    'rows = [[0]] * 2\nrows[0][0] = 9\nprint(rows)',
    prints('[[9], [9]]'),
    '`*` repeats the same inner list, so a change shows in both places.',
  ],
];
