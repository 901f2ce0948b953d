// Calls with the wrong values, or with brackets missing or to spare.
import { anywhere, asTyped, not, type Mistake, type Test } from './mistake';
import { givingsOf } from './scene';

const MISCOUNTED = '(?:\\(\\) (?:takes .*(?:given|positional)|missing )| expected .* got \\d)';

/** It catches the function's name, without its class. */
function miscounted(name: string): RegExp {
  return new RegExp(`^TypeError: (?:\\w+\\.)?(${name})${MISCOUNTED}`);
}

const WRONG_NUMBER = '`$1` was given the wrong number of values.';
const hasClass = anywhere(/^\s*class $1\b/);
const hasDef = anywhere(/^\s*def $1\b/);

const BUILT_IN_CALLS =
  /(?<![\w.])(?:print|input|int|float|str|list|dict|set|len|sum|min|max|range|round|type|sorted)(?=\()/g;
const hiddenFunction: Test = (scene) => {
  const name = scene.line.match(BUILT_IN_CALLS)?.find((each) => givingsOf(scene, each).length > 0);
  return name !== undefined && [name];
};

const KEYS: Mistake[] = [
  [
    /^TypeError: (?:\w+\.)?(\w+)\(\) (?:missing|takes .*\(0 given)/,
    '`key` needs the function itself, and this calls it.',
    'Leave its brackets off: `key=$2`.',
    /\bkey\s*=\s*((?:\w+\.)?$1)\(\)/,
  ],
  [
    /^TypeError: (?:'\w+' object is not callable|unbound method)/,
    '`key` needs the function itself, and this calls it.',
    'Leave its brackets off: `key=$1`.',
    /\bkey\s*=\s*([\w.]+)\(/,
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)\(\) got an unexpected keyword argument '(.+?)'.*Did you mean '(.+?)'/,
    'Nothing in this call can be named `$2`.',
    'Did you mean `$3=`?',
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)\(\) got an unexpected keyword argument '(.+?)'/,
    '`$1` has no parameter called `$2`.',
    'Compare the name before the `=` with those in its `def`.',
    hasDef,
  ],
  [
    /^TypeError: .*got an unexpected keyword argument '(.+?)'/,
    'Nothing in this call can be named `$1`.',
    'Check the spelling of the name before the `=`.',
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)\(\) (?:takes no keyword|got some positional-only)/,
    '`$1` takes its values without names.',
    'Take out the name and its `=`.',
  ],
  [
    /^TypeError: .*got multiple values for argument '(.+?)'/,
    '`$1` was given two values: one by its place, and one by its name.',
    'Give it only once.',
  ],
];

const OWN: Mistake[] = [
  [
    /^TypeError: (\w+)\(\) takes no arguments$/,
    '`$1` has no `__init__` to take these values.',
    'Check its spelling: two underscores on each side.',
  ],
  [
    /^TypeError: (\w+)\.(\w+)\(\) missing .*: 'self'/,
    '`$2` is called on the class, and not on an object.',
    'Make an object first, with `$1(…)`, and call `$2` on that.',
    hasClass,
  ],
  [
    /^TypeError: (\w+)\.(\w+)\(\) takes .* but /,
    '`$2` has no parameter for the object itself.',
    'Put `self` first in the brackets of its `def`.',
    hasClass,
    anywhere(/^\s+def $2\((?!\s*(?:self|cls)\b)/),
    not(anywhere(/@staticmethod/)),
  ],
  [
    /^TypeError: (\w+)\.__init__\(\) missing \d+ required \S+ arguments?: (.+)/,
    '`$1` was not given a value for $2.',
    'Put the missing values in the brackets after `$1`.',
    hasClass,
  ],
  [
    /^TypeError: (\w+)\.(\w+)\(\) missing \d+ required \S+ arguments?: (.+)/,
    '`$2` was not given a value for $3.',
    'Give it one value for each parameter after `self` in its `def`.',
    hasClass,
  ],
  [
    /^TypeError: (\w+)\.(\w+)\(\) takes .* but /,
    '`$2` was given too many values.',
    'Compare the call with its `def`, which needs a parameter after `self` for each value.',
    hasClass,
    anywhere(/^\s+def $2\(\s*self\b/),
  ],
  [
    /^TypeError: (\w+)\(\) missing \d+ required \S+ arguments?: (.+)/,
    '`$1` was not given a value for $2.',
    'Give it one value for each parameter in its `def`.',
    hasDef,
  ],
  [
    /^TypeError: (\w+)\(\) takes .* but /,
    '`$1` was given too many values.',
    'Compare the call with its `def`, which needs a parameter for each value.',
    hasDef,
  ],
  [
    /^TypeError: <lambda>\(\) (?:missing|takes)/,
    'A `lambda` was given the wrong number of values.',
    'It needs one name before its colon for each value.',
  ],
];

const READY_MADE: Mistake[] = [
  [
    miscounted('replace'),
    WRONG_NUMBER,
    'Give it the text to find, a comma, and the text to put in its place.',
  ],
  [miscounted('randint'), WRONG_NUMBER, 'Give it the lowest and the highest, as in `randint(1, 6)`.'],
  [
    miscounted('choice'),
    WRONG_NUMBER,
    'Give it one value that holds all the choices, as in `choice("NESW")` or `choice(["up", "down"])`.',
  ],
  [
    miscounted('write|input'),
    WRONG_NUMBER,
    'It takes one text. Join the parts with `+`, not commas.',
    /\b$1\(.*,/,
  ],
  [miscounted('join|sum'), WRONG_NUMBER, 'Give it all the items as one value, between `[` and `]`.'],
  [
    miscounted('sorted|sort'),
    WRONG_NUMBER,
    'A way of sorting needs its name before it: `key=` or `reverse=`.',
    /\bsorted\(.*,|\.sort\([^)]/,
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)\(\) takes no arguments/,
    WRONG_NUMBER,
    'It takes none, so leave its brackets empty.',
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)(?:\(\) takes| expected) ((?:exactly |at least |at most )?(?:one|\d+)) (?:positional )?arguments?(?: \(|, got )(\d+)/,
    WRONG_NUMBER,
    'It takes $2, and was given $3. Commas separate the values between its brackets.',
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)(?:\.__init__)?\(\) missing /,
    '`$1` was given too few values.',
    'Put each value that it needs between its brackets.',
  ],
  [
    miscounted('\\w+'),
    WRONG_NUMBER,
    'Count what is between its brackets. Each comma there starts another value.',
  ],
];

const BRACKETS: Mistake[] = [
  [
    /^ValueError: (?:invalid literal for int|could not convert string to float)/,
    '`$1` is given the question, and not the answer.',
    'Put them the other way round: `$1(input(…))`.',
    asTyped(/\binput\(\s*(int|float)\(\s*f?["']/),
  ],
  [
    /^TypeError: '(?:builtin_function_or_method|function|method)' object is not subscriptable/,
    'A function is called with round brackets, not square ones.',
    'Put `(` and `)` straight after its name.',
  ],
  [
    /^TypeError: .*(?:['"]|not |instance, )(?:builtin_function_or_method|function|method)\b/,
    'A function is named, but not called.',
    'Put brackets after its name, here or where it was stored.',
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    '`$2` has been given a value, so it is no longer a function.',
    'Choose another name for that value.',
    hiddenFunction,
  ],
  [
    /^TypeError: '(int|float)' object is not callable/,
    'Brackets call a function, but this is @1.',
    'To multiply, put `*` before the bracket. Otherwise, take the brackets off.',
  ],
  [
    /^TypeError: '(list|tuple|dict|str)' object is not callable/,
    'Round brackets call a function, but this is @1.',
    'To take a part of it, use `[` and `]`. Otherwise, look for a missing comma or brackets to spare.',
  ],
  [
    /^TypeError: '(?!NoneType)(\w+)' object is not callable/,
    'Brackets call a function, but this is @1.',
    'Check the name before the brackets.',
  ],
];

export const CALLS = [...KEYS, ...OWN, ...READY_MADE, ...BRACKETS];
