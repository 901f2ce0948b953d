import { holds, prints, type Row } from '../statement';

export const TYPES: Row[] = [
  [1, 'type(7) is int', holds, 'A number written without a decimal point is an `int`.'],
  [2, 'type("7") is int', holds, 'Quotes make a `str`, even when it holds digits.'],
  [3, 'type(2.0) is float', holds, 'A decimal point makes a `float`, even when the value is whole.'],
  [4, '"5" == 5', holds, 'A string never equals a number; convert it with `int` first.'],
  [
    5,
    'print(int("12") + 1)',
    prints('13'),
    '`int` turns the text into the number 12, which can be added to.',
  ],
  [6, 'print(int(3.9))', prints('4'), '`int` cuts the fraction off instead of rounding, so this prints 3.'],
  [7, 'print(float(3))', prints('3.0'), 'A `float` always prints with a decimal point.'],
  [8, 'bool("")', holds, 'The empty string counts as false.'],
  [9, 'bool("False")', holds, 'Every non-empty string counts as true, whatever it says.'],
  [10, 'type(6 / 3) is int', holds, '`/` always gives a `float`, here 2.0.'],
  [11, '1 == 1.0', holds, 'Numbers are compared by value, whatever their types.'],
  [12, 'None == 0', holds, '`None` means “no value” and equals only itself.'],
  [13, 'bool([0])', holds, 'A list counts as true when it has any item, even a zero.'],
  [14, 'type((5)) is tuple', holds, 'The comma makes a tuple, so one item needs `(5,)`.'],
  [15, 'print(True + True)', prints('2'), '`bool` is a kind of `int`, and `True` counts as 1.'],
  [16, 'type({}) is set', holds, 'Empty braces make a `dict`; an empty set is `set()`.'],
  [17, '0.1 + 0.2 == 0.3', holds, 'Floats are binary approximations, and this sum is 0.30000000000000004.'],
  [18, 'print(round(2.5))', prints('2'), '`round` sends an exact half to the nearest even number.'],
];
