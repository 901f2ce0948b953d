import { holds, prints, raises, type Row } from '../statement';

export const DICTS: Row[] = [
  [73, 'loot = {"gold": 3}\nprint(loot["gold"])', prints('3'), 'Square brackets look a value up by its key.'],
  [74, 'len({"a": 1, "b": 2}) == 4', holds, '`len` counts the keys, and there are 2.'],
  [75, '"a" in {"a": 1}', holds, '`in` checks whether a dict has that key.'],
  [76, 'loot = {}\nloot["gem"] = 2\nlen(loot) == 1', holds, 'Assigning to a new key adds it.'],
  [
    77,
    'loot = {"gem": 1}\nloot["gem"] = 5\nprint(loot["gem"])',
    prints('1'),
    'Assigning to an existing key replaces its value, so this is 5.',
  ],
  [
    78,
    'loot = {"gem": 1}\ndel loot["gem"]\n"gem" in loot',
    holds,
    '`del` removes the key along with its value.',
  ],
  [79, '1 in {"a": 1}', holds, '`in` looks at keys, not values.'],
  [80, 'print({}.get("x", 0))', prints('0'), '`get` returns the default when the key is missing.'],
  [81, '{"a": 1}.get("b")', raises('KeyError'), '`get` returns `None` for a missing key instead of raising.'],
  [82, 'for item in {"rum": 2}:\n    print(item)', prints('rum'), 'Looping over a dict gives its keys.'],
  [83, '{1: 5, 2: 6} == {2: 6, 1: 5}', holds, 'Dicts with the same pairs are equal in any order.'],
  [
    84,
    'loot = {"a": 5, "b": 6}\nprint(loot[0])',
    prints('5'),
    'A dict has keys, not positions, so this raises `KeyError`.',
  ],
  [
    85,
    'd = {"a": 1, "b": 2}\nprint(sum(d.values()))',
    prints('3'),
    '`values` gives the values without their keys.',
  ],
  [86, 'len({"a": 1, "a": 2}) == 2', holds, 'A key appears once, so the later value replaces the earlier.'],
  [87, '{[1, 2]: "spot"}', raises('TypeError'), 'A list can change, so it cannot be a key; a tuple can.'],
  [
    88,
    'print(list({"b": 1, "a": 2}))',
    prints("['a', 'b']"),
    'A dict keeps keys in the order they were added, so `b` is first.',
  ],
  [
    89,
    'd = {n: n * n for n in range(4)}\nprint(d[3])',
    prints('9'),
    'The comprehension maps each of 0 to 3 to its square.',
  ],
  [
    90,
    'print(max({"a": 9, "b": 1}))',
    prints('a'),
    '`max` compares a dict’s keys, not its values, so this is `b`.',
  ],
];
