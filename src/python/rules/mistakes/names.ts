// Names that mean nothing where they are used, before a dot or after it.
import { anywhere, not, testOf, under, type Mistake, type Test } from './mistake';
import { givingsOf, scopesOf, type Giving, type Scene } from './scene';

/** Some giving of the name `$1` is so. */
function given(fits: (giving: Giving, scene: Scene) => boolean): Test {
  return (scene, [name]) => givingsOf(scene, name!).some((giving) => fits(giving, scene));
}

const scopesRound = ({ lines, at }: Scene): number[] => scopesOf(lines, at);
const isIn = (word: string, { scope }: Giving, { lines }: Scene): boolean =>
  lines[scope]?.trimStart().startsWith(word) ?? false;

const isInClass = under(/^\s*class\b/);
const isOnObjects: Test = (scene, caught) =>
  anywhere(/\bself\.$1\s*=(?!=)/)(scene, caught) ||
  given((giving) => isIn('class', giving, scene))(scene, caught);
const isSuggestionOwn: Test = (scene, [, suggestion]) => givingsOf(scene, suggestion!).length > 0;
const differsInCapitals: Test = (_, [name, suggestion]) => name!.toLowerCase() === suggestion!.toLowerCase();
const isCalled = testOf(/(?<![\w.])$1\(/);

/** It catches the name by which the program knows the module. */
function importOf(module: string): Test {
  return anywhere(new RegExp(`^\\s*import (?:.*, *)?(?:${module} as |(?=${module}\\b))(\\w+)`));
}

function unknown(names: string): RegExp {
  return new RegExp(`^NameError: name '(${names.replaceAll(' ', '|')})'`);
}

const OBSCURE =
  'aiter all anext any ascii bin breakpoint bytearray bytes callable chr classmethod compile complex copyright credits delattr dir divmod eval exec exit filter format frozenset getattr globals hasattr hash help hex id issubclass iter license locals map memoryview next object oct ord pow property quit repr setattr slice staticmethod super vars Ellipsis NotImplemented \\w*Warning __\\w+';
const METHODS =
  'upper lower title capitalize strip lstrip rstrip split splitlines replace startswith endswith isdigit isalpha isupper islower find count index append insert extend remove pop sort reverse keys values items get';
const MODULES = {
  math: 'pi tau sqrt floor ceil sin cos tan log hypot gcd factorial radians degrees isclose',
  random: 'randint randrange choice choices shuffle sample uniform seed',
  time: 'sleep',
};

const UNKNOWN = unknown('.+?');
const SUGGESTED = /^NameError: name '(.+?)'.*Did you mean: '(.+?)'/;
const BUILT_IN_SUGGESTED = new RegExp(
  `^NameError: name '(.+?)'.*Did you mean: '(?!(?:${OBSCURE.replaceAll(' ', '|')})')(\\w+)'`,
);
const UNBOUND = /^UnboundLocalError: .*'(.+?)'/;
const NEAR = 'Nothing is called `$1`, but there is `$2`.';
const OWN = 'This function sets `$1`, so it has its own `$1`, with no value yet.';

const MISPLACED: Mistake[] = [
  [
    unknown('self'),
    'This method has no `self`.',
    'Put `self` first in the brackets of its `def`.',
    isInClass,
    under(/^\s+def\b/),
  ],
  [
    unknown('self'),
    '`self` works only inside the methods of a class.',
    'Indent this under a method, or use the object’s own name.',
    anywhere(/^\s*class\b/),
  ],
  [unknown('self'), 'Nothing is called `self` here.', 'Use the name of the value itself.'],
  [
    /^(?:NameError: name|UnboundLocalError: .*) '(.+?)'/,
    '`$1` belongs to the object.',
    'Write `self.$1`.',
    under(/^\s*def \w+\(self\b/),
    isOnObjects,
    not(given(({ at, scope }, scene) => scope === scopesRound(scene)[0] && at < scene.at)),
  ],
  [
    UNKNOWN,
    '`$1` is used before Python has reached its `def`.',
    'Move the `def` above the line that first calls it.',
    given(({ at, scope, how }, scene) => how === 'def' && scope < 0 && at > scene.at),
  ],
  [
    UNKNOWN,
    '`$1` is given a value only in a part that has not run.',
    'Give it a starting value before that part.',
    given(({ at, scope, how }, scene) => how === 'value' && scope < 0 && at < scene.at),
    not(anywhere(/^\s*(?:del|except .* as) $1\b/)),
  ],
  [
    UNKNOWN,
    '`$1` is used before the line that makes it.',
    'Python works from the top down, so put that line first.',
    given(({ at, scope }, scene) => scope < 0 && at > scene.at),
  ],
  [
    UNKNOWN,
    '`$1` belongs to an object.',
    'Put the object’s name and a dot before it.',
    not(isInClass),
    isOnObjects,
  ],
];

const UNMADE: Mistake[] = [
  [
    /^NameError: name 'move'/,
    '`move` works only on an island.',
    'A navigator returns its direction instead: `return "N"`.',
  ],
  [/^NameError: name '(true|false|none)'/, '`$1` needs a capital.', 'Write `True`, `False` or `None`.'],
  [
    /^NameError: name 'navigate'/,
    'There is no function called `navigate`.',
    'Begin with `def navigate(view):`.',
  ],
  [unknown('[NESW]'), '`$1` needs quotes.', 'Write `"$1"`.', not(given(({ at }, scene) => at !== scene.at))],
];

const MISSING: Mistake[] = [
  [
    /^NameError: .*forget to import '(\w+)'/,
    '`$1` is a module, and has not been imported.',
    'Put `import $1` at the top.',
  ],
  ...Object.entries(MODULES).map(([module, names]): Mistake => [
    unknown(names),
    `\`$1\` is in the module \`${module}\`.`,
    'Write `$2.$1`.',
    importOf(module),
  ]),
  [
    UNKNOWN,
    '`$1` exists only inside the function that makes it.',
    'Use it there, or pass its value to where it is needed.',
    (scene) => scene.at >= 0,
    given((giving, scene) => isIn('def', giving, scene) && giving.at !== scene.at),
    not(anywhere(/^\s*global\b.*\b$1\b/)),
  ],
  [
    SUGGESTED,
    NEAR,
    'Check its spelling and its capitals, here and where it is first given.',
    isSuggestionOwn,
  ],
  [
    unknown(METHODS),
    '`$1` is a method: it goes after a value and a dot.',
    'Write `$2.$1()`.',
    /(?<![\w.])$1\(\s*([a-z_][\w.]*)\s*\)/i,
  ],
  [
    unknown(METHODS),
    '`$1` is a method: it goes after a value and a dot.',
    'Write `$2.$1(…)`.',
    /(?<![\w.])$1\(\s*([a-z_][\w.]*)\s*,/i,
  ],
  [
    unknown(`${METHODS} join`),
    '`$1` is a method: it goes after a value and a dot.',
    'Put the value first, and then `.$1(…)`.',
    isCalled,
  ],
  [BUILT_IN_SUGGESTED, NEAR, 'Capitals matter: write `$2`.', differsInCapitals],
  [
    BUILT_IN_SUGGESTED,
    NEAR,
    'Check its spelling.',
    (scene, caught) => /^(?:True|False|\w+Error)$/.test(caught[1]!) || isCalled(scene, caught),
  ],
  [
    UNKNOWN,
    'The program has nothing called `$1`.',
    'Use the name that the task asks for, spelt just as it is there.',
    ({ at }) => at < 0,
  ],
  [UNKNOWN, 'There is no function called `$1`.', 'Check its spelling and its capitals.', isCalled],
  [
    UNKNOWN,
    'Nothing is called `$1` yet.',
    'If it is meant as text, put it in quotes. If not, give it a value before this line.',
  ],
  [
    /^ModuleNotFoundError: No module named '(.+?)'/,
    'There is no module `$1` here.',
    'Check its spelling. Only Python’s own library is here, with nothing that opens a window.',
  ],
];

const UNSET: Mistake[] = [
  [
    UNBOUND,
    '`$1` was not given a value on this path through the function.',
    'The lines that set it were skipped. Give it a starting value before them.',
    given(({ at, scope }, scene) => scope === scopesRound(scene)[0] && at < scene.at),
  ],
  [
    UNBOUND,
    OWN,
    'It hides the function of that name. Choose another name for the value.',
    isCalled,
    not(given(({ how, scope }) => how === 'def' && scope >= 0)),
  ],
  [
    UNBOUND,
    OWN,
    'To change the outer function’s `$1`, begin this one with `nonlocal $1`.',
    given(({ scope }, scene) => scopesRound(scene).indexOf(scope) > 0),
  ],
  [
    UNBOUND,
    OWN,
    'Pass it in as a parameter. Or, to change the one outside, begin the function with `global $1`.',
    given(({ scope }) => scope < 0),
  ],
  [
    /^(?:UnboundLocalError|NameError): cannot access \w+ variable '(.+?)'/,
    '`$1` has no value yet.',
    'Give it one earlier in the function.',
  ],
];

const AFTER_DOTS: Mistake[] = [
  [
    /^AttributeError: '(?:builtin_function_or_method|function|method)' object has no attribute '(.+?)'/,
    '`$2` is named here, but not called.',
    'Put its brackets before the dot: `$2().$1`.',
    /\.(\w+)\.$1\b/,
  ],
  [
    /^AttributeError: '(?:builtin_function_or_method|function|method)'/,
    'What stands before the dot is a function that has not been called.',
    'Look for missing brackets after its name, here or where it was stored.',
  ],
  [
    /^AttributeError: '(?:str|list|tuple|set|dict)' object has no attribute '(length|len|size)'/,
    'Python has no `.$1` for this.',
    'To find how long something is, write `len(…)` round it.',
  ],
  [
    /^AttributeError: '(?:list|tuple|set)' object has no attribute 'join'/,
    '`join` is the wrong way round.',
    'The text that goes between the items comes first, as in `", ".join(words)`.',
  ],
  [
    /^AttributeError: .*no attribute '(.+?)'.*Did you mean: '(.+?)'/,
    'It has no `$1`, but it has `$2`.',
    'Check the spelling after the dot.',
  ],
  [
    /^AttributeError: module '(.+?)' has no attribute '(.+?)'/,
    'The module `$1` has no `$2`.',
    'Check the spelling after the dot.',
  ],
  [
    /^AttributeError: '(?!NoneType')(.+?)' object has no attribute '(.+?)'/,
    '@1 has no `$2`.',
    'Check what the value before the dot holds, and the spelling after it.',
  ],
];

export const NAMES = [...UNMADE, ...MISPLACED, ...MISSING, ...UNSET, ...AFTER_DOTS];
