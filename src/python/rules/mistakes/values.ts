// Numbers, texts and `None`, where another kind of value is needed.
import { anywhere, inSources, type Clue, type Mistake, type Test } from './mistake';
import { givingsOf, scopesOf, sourcesOf } from './scene';

const fromInput = inSources(/(?<!\b(?:int|float|len)\(\s*)\binput\(/);

/** It catches the name of one of the program's functions, whose result is used. */
function fromFunction(hasReturn: boolean): Test {
  return (scene) => {
    const { lines } = scene;
    const returning = lines.flatMap((line, at) => (/\breturn\b/.test(line) ? [scopesOf(lines, at)[0]] : []));
    const called = sourcesOf(scene).flatMap((source) => source.match(/\b\w+(?=\()/g) ?? []);
    const name = called.find((each) =>
      givingsOf(scene, each).some(({ at, how }) => how === 'def' && returning.includes(at) === hasReturn),
    );
    return name !== undefined && [name];
  };
}

const ORIGINS_OF_NONE: [advice: string, ...clues: Clue[]][] = [
  [
    '`$1` changes what it is used on, and gives nothing back. Call it on a line of its own.',
    inSources(/\.(append|sort|reverse|insert|extend|remove|shuffle|add|update|clear)\(/),
  ],
  [
    '`print` shows a value, and gives nothing back. Do the working-out inside its brackets.',
    inSources(/\bprint\(/),
  ],
  ['It may come from `$1`, which does not give a value back.', fromFunction(false)],
  [
    '`get` gives `None` for a missing key. Give it a value to use instead, as in `get(key, 0)`.',
    inSources(/\.get\([^,()]*\)/),
  ],
  [
    'It may come from `$1`. Check that every path through it reaches a `return` with a value.',
    fromFunction(true),
  ],
  ['Look back for where it was given, and why it got nothing.'],
];

export const NOTHINGS = (
  [
    [/^AttributeError: 'NoneType'/, 'The value before the dot is `None`.'],
    [/^TypeError: .*NoneType/, 'One of these values is `None`.'],
  ] as const
).flatMap(([error, meaning]) => ORIGINS_OF_NONE.map((origin): Mistake => [error, meaning, ...origin]));

const TEXT_FOR_NUMBER =
  /^TypeError: (?:unsupported operand type\(s\) for [-+*/%].*(?:'str' and '(?:int|float|str)'|'(?:int|float)' and 'str')|can't multiply sequence by non-int of type 'str'|not all arguments converted|'str' object cannot be interpreted|type str doesn't define __round__|bad operand type.*'str'|must be real number, not str)/;
const NEEDS_NUMBER = 'This needs a number, and has been given text.';
const TEXT_PLUS_NUMBER = /^TypeError: can only concatenate str \(not "(?:int|float)"/;
const NUMBER_PLUS_TEXT = /^TypeError: unsupported operand type\(s\) for \+=?: '(?:int|float)' and 'str'/;
const JOINS_TEXT = '`+` can join text only to more text.';
const TEXT_AGAINST_NUMBER =
  /^TypeError: '(.+?)' not supported between instances of (?:'str' and '(?:int|float)'|'(?:int|float)' and 'str')/;
const CANNOT_COMPARE = '`$1` cannot compare text with a number.';
const DECIMAL_FOR_WHOLE =
  /^TypeError: (?:'float' object cannot be interpreted|.*indices must be integers.*float|can't multiply sequence by non-int of type 'float')/;
const NEEDS_WHOLE = 'This needs a whole number, and has one with a decimal point.';
const CONVERT_INPUT = '`input()` always gives text. Turn it into a number with `int(…)` or `float(…)`.';
const NOT_A_NUMBER = /^ValueError: (?:invalid literal for int|could not convert string to float).*?: (.+)/;
const BAD_FORMAT = 'The format after the colon does not suit this value.';

const FORMATS: Mistake[] = [
  [
    /^TypeError: (?:'[<>]' not supported|unsupported operand type\(s\) for \^)/,
    'A format needs a colon before it.',
    'Put `:` after the value: `{$1:$2}`.',
    /f["'].*\{([^{}:<>^]*[^{}:<>^ ]) ?([<>^]\d[\d.]*)\}/,
  ],
  [
    /^ValueError: (?:Unknown format code '[dfeg%]' for object of type 'str'|Cannot specify '.' with 's')/,
    'This format is for a number, and has been given text.',
    'Turn the text into a number first, or take the format off.',
  ],
  [
    /^ValueError: Unknown format code 'd' for object of type 'float'/,
    BAD_FORMAT,
    '`d` is for whole numbers. To show no decimal places, write `.0f`.',
  ],
  [
    /^ValueError: Precision not allowed in integer/,
    BAD_FORMAT,
    'For decimal places, end it with `f`, as in `:.2f`.',
  ],
  [
    /^ValueError: (?:Unknown format code|Cannot specify '|.*[Ff]ormat specifier)/,
    'Python cannot use the format after the colon.',
    'Write the side, then the width, then any decimal places, with no spaces: `:>8` or `:>8.2f`.',
  ],
  [
    /^TypeError: unsupported format string passed to (\w+)/,
    '@1 cannot take a format.',
    'Put `str(…)` round it first, or take the format off.',
  ],
];

const MIXTURES: Mistake[] = [
  [
    NUMBER_PLUS_TEXT,
    '`sum` adds only numbers, and has been given text.',
    'Turn each item into a number first, with `int(…)` or `float(…)`.',
    /\bsum\([^"']*$/,
  ],
  [
    /^TypeError: (?:can only concatenate str \(not "(?:int|float)"|.* for \+=?: '(?:int|float)' and 'str')/,
    '`+` cannot put text and a number together.',
    '`input()` always gives text. To add, turn it into a number with `int(…)`. To join, put `str(…)` round the number.',
    fromInput,
  ],
  [
    TEXT_PLUS_NUMBER,
    JOINS_TEXT,
    'Put `str(…)` round the number. To add, turn the text into a number with `int(…)`.',
  ],
  [
    NUMBER_PLUS_TEXT,
    '`+` cannot put a number and text together.',
    'To join them, put `str(…)` round the number. To add, turn the text into a number with `int(…)`.',
  ],
  [
    /^TypeError: can only concatenate str \(not "(list|tuple|set)"/,
    '`+` cannot join @1 to text.',
    'Make its items into one text first, as in `", ".join(words)`.',
  ],
  [/^TypeError: can only concatenate str/, JOINS_TEXT, 'Put `str(…)` round the other value.'],
  [TEXT_FOR_NUMBER, NEEDS_NUMBER, CONVERT_INPUT, fromInput],
  [
    TEXT_FOR_NUMBER,
    NEEDS_NUMBER,
    'Whatever is in quotes is text. If a number or a name is meant, take the quotes off.',
    /["']\s*[-/%]|(?:[-/%]|\b(?:range|round|abs)\()\s*["']|["']\s*\*\s*["']/,
  ],
  [
    TEXT_FOR_NUMBER,
    NEEDS_NUMBER,
    'If the text holds digits, turn it into a number with `int(…)`. For its length, use `len(…)`.',
  ],
  [/^TypeError: can't multiply sequence by non-int of type 'float'/, NEEDS_NUMBER, CONVERT_INPUT, fromInput],
  [
    DECIMAL_FOR_WHOLE,
    NEEDS_WHOLE,
    '`/` always gives a decimal. Divide with `//` instead.',
    inSources(/(?<!\/)\/(?!\/)/),
  ],
  [
    /^TypeError: can't multiply sequence by non-int of type 'float'/,
    '`*` can repeat something only a whole number of times.',
    'Use a number with no decimal point. To multiply instead, both sides must be numbers.',
  ],
  [DECIMAL_FOR_WHOLE, NEEDS_WHOLE, 'Make it whole with `int(…)` or `round(…)`.'],
  [TEXT_AGAINST_NUMBER, CANNOT_COMPARE, CONVERT_INPUT, fromInput],
  [
    TEXT_AGAINST_NUMBER,
    CANNOT_COMPARE,
    'If the text holds digits, turn it into a number with `int(…)`. For its length, use `len(…)`.',
  ],
  [
    /^TypeError: '(.+?)' not supported between instances of (?=.*'(?:int|float)').*'(list|tuple|set|dict)'/,
    '`$1` cannot compare @2 with a number.',
    'Compare one of its items, or its length: `len(…)`.',
  ],
  [
    /^TypeError: '(.+?)' not supported between instances of '(\w+)' and '(\w+)'/,
    '`$1` cannot compare @2 with @3.',
    'Check what each value holds, and compare the parts that have an order.',
  ],
  [
    NOT_A_NUMBER,
    'The text `$1` cannot be turned into that kind of number.',
    '`int` takes only digits, and `float` a decimal point too. Check what was typed.',
    anywhere(/\binput\(/),
  ],
  [
    NOT_A_NUMBER,
    'The text `$1` cannot be turned into that kind of number.',
    '`int` takes only digits, and `float` a decimal point too.',
  ],
  [
    /^TypeError: (int|float)\(\) argument must be .*not '(\w+)'/,
    '`$1` cannot turn @2 into a number.',
    'Give it one text or one number at a time.',
  ],
  [
    /^ZeroDivisionError/,
    'Nothing can be divided by 0.',
    'Check the value after `/`, `//` or `%` before you divide.',
  ],
  [/^OverflowError/, 'A number is too large for this.', 'Look for a huge count, size or power.'],
];

export const VALUES = [...FORMATS, ...MIXTURES];
