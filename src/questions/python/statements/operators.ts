import { holds, prints, type Row } from '../statement';

export const OPERATORS: Row[] = [
  [19, 'print(2 + 3 * 4)', prints('14'), 'Multiplication is done before addition.'],
  [20, 'print(7 / 2)', prints('3'), '`/` keeps the fraction and gives 3.5; `//` would give 3.'],
  [21, 'print(7 // 2)', prints('3'), '`//` divides and rounds down.'],
  [22, 'print(10 % 3)', prints('1'), '`%` gives the remainder, and 10 is 3 × 3 + 1.'],
  [23, 'print(2 ** 3)', prints('6'), '`**` raises to a power, so this is 2 × 2 × 2, or 8.'],
  [24, 'True and False', holds, '`and` is true only when both sides are.'],
  [25, 'coins = 5\ncoins += 2\ncoins == 7', holds, '`+=` adds to the variable and stores the result in it.'],
  [26, '4 != 4', holds, '`!=` means “is not equal to”, and 4 equals 4.'],
  [27, '1 < 2 < 3', holds, 'Comparisons chain, so this means `1 < 2 and 2 < 3`.'],
  [28, 'not 3 > 2', holds, 'The comparison is done first and is true, then `not` reverses it.'],
  [29, 'print(10 - 4 - 3)', prints('9'), 'Subtraction works from the left, so this is 6 − 3, or 3.'],
  [
    30,
    'a, b = 1, 2\na, b = b, a\na == 2',
    holds,
    'The right side is worked out first, so the two values swap.',
  ],
  [31, 'print(3 ^ 2)', prints('9'), '`^` is bitwise exclusive or and gives 1 here; a power is `**`.'],
  [32, 'print(-7 // 2)', prints('-3'), '`//` rounds down, not towards zero, so −3.5 becomes −4.'],
  [33, 'print(-2 ** 2)', prints('-4'), 'The power is taken before the minus sign is applied.'],
  [
    34,
    'print(0 or "map")',
    prints('map'),
    '`or` hands back the first side that counts as true, not a `bool`.',
  ],
  [
    35,
    'True or False and False',
    holds,
    '`and` binds tighter than `or`, so this is `True or (False and False)`.',
  ],
  [36, 'print(-1 % 5)', prints('-1'), 'The remainder takes the sign of the divisor, so this is 4.'],
];
