// What the commonest errors mean, in plain words. The first that fits is used. `$1` is what the message's pattern caught.

export type Mistake = [
  error: RegExp,
  meaning: string,
  advice: string,
  /** What its line must look like. */
  line?: RegExp,
];

const UNREADABLE: Mistake[] = [
  [
    /^SyntaxError: invalid character '([“”‘’])'/,
    'Python does not know the curly quote $1.',
    'Type it again as a straight one: `"` or `\'`.',
  ],
  [
    /^SyntaxError: invalid (?:character '(.+)'|non-printable)/,
    'There is a character here that Python does not use.',
    'It may have been pasted in. Type the line again, with `*` for times and `/` to divide.',
  ],
  [
    /^SyntaxError: unterminated triple/,
    'A text begins with three quotes, and never ends.',
    'Close it with the same three quotes.',
  ],
  [
    /^SyntaxError: unterminated/,
    'A text begins with a quote, but no matching quote ends it.',
    'Use the same kind at both ends. If it has an apostrophe, put it between `"` and `"`.',
  ],
  [
    /^SyntaxError: '(.)' was never closed/,
    'A `$1` is opened here, and never closed.',
    'Count the brackets: each that opens needs one that closes.',
  ],
  [
    /^SyntaxError: unmatched '(.)'/,
    'This `$1` has nothing to close.',
    'Take it out, or add the bracket that opens it.',
  ],
  [
    /^SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'/,
    'A `$2` is closed with `$1`, which is not its partner.',
    'Close each bracket with its own kind, the innermost first.',
  ],
  [
    /^SyntaxError: Missing parentheses in call to 'print'/,
    '`print` needs round brackets.',
    'Write it like this: `print("Ahoy")`.',
  ],
  [
    /^SyntaxError/,
    'Python has no `else if`.',
    'Write it as one word: `elif`.',
    /^\s*(else if|elseif|elsif)\b/,
  ],
  [
    /^SyntaxError/,
    '`else` takes no condition: it is for everything that is left.',
    'Write `else:` alone, or use `elif` for another test.',
    /^\s*else\s+[^:\s#]/,
  ],
  [
    /^SyntaxError: expected ':'/,
    'This line begins a block, so it must end with a colon.',
    'Put `:` at its end.',
  ],
  [
    /^SyntaxError/,
    'Python’s own words are written in small letters.',
    'Take the capital off the first word.',
    /^\s*(If|Elif|Else|For|While|Def|Import|Return|IF|FOR|WHILE)\b\s*[^=\s]/,
  ],
  [
    /^SyntaxError/,
    'Python joins conditions with words.',
    'Write `and` for `&&`, `or` for `||`, and `not` for `!`.',
    /^[^"']*(&&|\|\||![^=])/,
  ],
  [/^SyntaxError/, 'Python has no `++`.', 'To add one, write `count += 1`.', /\w(\+\+|--)\s*$/],
  [
    /^SyntaxError/,
    'The two signs are the wrong way round.',
    'Write `>=` or `<=`, with the `=` last.',
    /=[<>]/,
  ],
  [
    /^SyntaxError: .*(Maybe you meant '==')/,
    'One `=` stores a value, and two compare.',
    'In a condition, write `==`.',
    /^\s*(if|elif|while)\b/,
  ],
  [
    /^SyntaxError: cannot assign to/,
    'Only a name can stand to the left of `=`.',
    'Put the name first, as in `total = 1 + 2`. A name has no spaces, quotes or dashes.',
  ],
  [
    /^SyntaxError: invalid decimal literal/,
    'A number runs straight into a letter.',
    'A name cannot begin with a digit. To multiply, write `2 * x`.',
  ],
  [
    /^SyntaxError: leading zeros/,
    'A whole number cannot begin with 0.',
    'Take the 0 off, or put it in quotes to keep it as text.',
  ],
  [
    /^SyntaxError: .*(forgot a comma|intended to be part of the string)/,
    'Two things stand side by side, with nothing to join them.',
    'Put a comma or `+` between them. If they are words to show, put them all in quotes.',
  ],
  [
    /^SyntaxError: 'return' outside/,
    '`return` only works inside a function.',
    'Indent it under the `def` that it belongs to.',
  ],
  [
    /^SyntaxError: '(break|continue)'/,
    '`$1` only works inside a loop.',
    'Indent it under a `for` or a `while`.',
  ],
  [
    /^SyntaxError/,
    'This has no `if` just above it to belong to.',
    'Line it up with its `if`, and indent everything between them.',
    /^\s*(else\s*:|elif\b.*:)/,
  ],
  [
    /^SyntaxError/,
    'A name cannot have a space in it.',
    'Join its words with `_`, as in `my_name`.',
    /^\s*\w+ \w+\s*=[^=]/,
  ],
  [
    /^SyntaxError/,
    'Python cannot read this line.',
    'Look for a missing quote, bracket, comma or colon, here or on the line above.',
  ],
  [
    /^IndentationError: expected an indented block.* on line (\d+)/,
    'Line $1 begins a block, but nothing is indented under it.',
    'Put four spaces before each line that belongs to it.',
  ],
  [
    /^IndentationError: unexpected indent/,
    'This line is indented, but no block begins above it.',
    'Take away the spaces at its start.',
  ],
  [
    /^(IndentationError|TabError)/,
    'This line does not line up with any line above it.',
    'Indent every line of a block alike, with four spaces for each level.',
  ],
];

const NAMES: Mistake[] = [
  [
    /^NameError: name 'move'/,
    '`move` works only on an island.',
    'A navigator returns its direction instead: `return "N"`.',
  ],
  [
    /^AttributeError: .*no attribute '(length|len|size)'/,
    'Python has no `.$1` for this.',
    'To find how long something is, write `len(…)` round it.',
  ],
  [/^NameError: name '(true|false|none)'/, '`$1` needs a capital.', 'Write `True`, `False` or `None`.'],
  [
    /^NameError: name 'navigate'/,
    'There is no function called `navigate`.',
    'Begin with `def navigate(view):`.',
  ],
  [
    /^NameError: name '([NESW])'/,
    'Without quotes, `$1` is taken for a variable.',
    'Put it in quotes: `"$1"`.',
  ],
  [
    /^NameError: .*forget to import '(\w+)'/,
    '`$1` is a module, and has not been imported.',
    'Put `import $1` at the top.',
  ],
  [
    /^NameError: name '(.+?)'.*Did you mean: '(.+?)'/,
    'Nothing is called `$1`, but there is a `$2`.',
    'Check its spelling and its capitals, here and where it is first given.',
  ],
  [
    /^NameError: name '(.+?)'/,
    'Nothing is called `$1` yet.',
    'Give it a value before this line. If it is meant as text, put it in quotes.',
  ],
  [
    /^UnboundLocalError: .*'(.+?)'/,
    'This function sets `$1`, so it has a `$1` of its own, with no value yet.',
    'Pass it in as a parameter, and `return` the new value.',
  ],
  [
    /^ModuleNotFoundError: No module named '(.+?)'/,
    'There is no module `$1` here.',
    'Check its spelling. Only Python’s own library is here, with nothing that opens a window.',
  ],
  [
    /^AttributeError: 'NoneType'/,
    'The value before the dot is `None`.',
    'It may come from a function with no `return`, or from `sort` or `append`, which give nothing back.',
  ],
  [
    /^AttributeError: .*no attribute '(.+?)'.*Did you mean: '(.+?)'/,
    'It has no `$1`, but it has `$2`.',
    'Check the spelling after the dot.',
  ],
  [
    /^AttributeError: '(.+?)' object has no attribute '(.+?)'/,
    'A value of type `$1` has no `$2`.',
    'Check that the value is of the type that you think, and the spelling after the dot.',
  ],
];

const VALUES: Mistake[] = [
  [
    /^TypeError: (\w+)\(\) takes no arguments$/,
    '`$1` has no `__init__` to take these values.',
    'Check its spelling: two underscores on each side.',
  ],
  [/^OverflowError/, 'A number is too large for this.', 'Look for a huge count, size or power.'],
  [/^EOFError/, 'It asked for more input than there was.', 'Check how many times it calls `input()`.'],
  [
    /^TypeError: .*(NoneType)/,
    'One of these values is `None`.',
    'It may come from `append` or `sort`, which give nothing back, or from a function that prints and does not `return`.',
  ],
  [
    /^TypeError: .*'(builtin_function_or_method|function|method)'/,
    'A function is named here, but not called.',
    'Call it with round brackets, as in `name.upper()`.',
  ],
  [
    /^TypeError: can only concatenate str/,
    '`+` can join text only to more text.',
    'Put `str(…)` round the other value. To add, turn the text into a number with `int(…)`.',
  ],
  [
    /^TypeError: (unsupported operand.*'str'|can't multiply sequence|not all arguments converted|'str' object cannot be interpreted)/,
    'This needs a number, and has been given text.',
    '`input()` always gives text. Turn it into a number with `int(…)` or `float(…)`.',
  ],
  [
    /^TypeError: '(.+?)' not supported between instances of '(\w+)' and '(\w+)'/,
    '`$1` cannot compare a value of type `$2` with one of type `$3`.',
    'If one came from `input()`, turn it into a number with `int(…)`.',
  ],
  [
    /^TypeError: ('float' object cannot be interpreted|.*indices must be integers.*float)/,
    'This needs a whole number, and has one with a decimal point.',
    '`/` always gives a decimal. Divide with `//` instead.',
  ],
  [
    /^TypeError: .*indices must be integers/,
    'A place in a list or a text is given by a whole number.',
    'In `for item in things`, `item` is already the thing itself, and not its place.',
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    'Round brackets call a function, but this is a value of type `$1`.',
    'Look for a missing `*`, a variable with a function’s name, or `( )` in place of `[ ]`.',
  ],
  [
    /^TypeError: '(int|float)' object is not iterable/,
    'A loop cannot go through a single number.',
    'To count up to it, use `range(…)`.',
  ],
  [
    /^TypeError: ('\w+' object is not subscriptable|object of type '\w+' has no len)/,
    'This needs a list or a text, and has a single value.',
    'Check what the variable holds here. For a number’s digits, use `str(…)` first.',
  ],
  [
    /^TypeError: '(str|tuple)' object does not support item assignment/,
    'A value of type `$1` cannot be changed.',
    'Make a new one from its parts, or use a list.',
  ],
  [
    /^TypeError: (\S+)\(\) missing \d+ required \w+ arguments?: (.+)/,
    '`$1` was not given a value for $2.',
    'Give it one value for each parameter in its `def`.',
  ],
  [
    /^TypeError: (\w+\.\w+)\(\) takes \d+ positional .* given/,
    '`$1` was given the wrong number of values.',
    'Compare the call with its `def`, which needs `self` first, and then a parameter for each value.',
  ],
  [
    /^TypeError: (\S+)\(\) takes .*positional .* given/,
    '`$1` was given the wrong number of values.',
    'Compare the call with its `def`, which needs a parameter for each value.',
  ],
  [
    /^TypeError: (?:\w+\.)?(\w+)(?:\(\) takes .* given| expected .* got \d)/,
    '`$1` was given the wrong number of values.',
    'Count what is between its brackets. Each comma there starts another value.',
  ],
  [
    /^ValueError: (?:invalid literal for int|could not convert string to float).*?: (.+)/,
    'The text `$1` cannot be turned into that kind of number.',
    '`int` takes only digits, and `float` a decimal point too. Check what was typed.',
  ],
  [
    /^ValueError: .*values to unpack/,
    'There are not as many values as names to put them in.',
    'Count the names on the left, and the values on the right.',
  ],
  [
    /^ValueError: .*not in list/,
    'That item is not in the list.',
    'Test for it first, with `if item in things:`.',
  ],
  [
    /^IndexError/,
    'There is no item at that place.',
    'Places count from 0, so the last is one less than the length. An empty list has none.',
  ],
  [
    /^KeyError: (.+)/,
    'There is no key `$1`.',
    'Check its spelling and capitals, or test for it first with `in`.',
  ],
  [
    /^ZeroDivisionError/,
    'Nothing can be divided by 0.',
    'Check the value after `/`, `//` or `%` before you divide.',
  ],
  [
    /^RecursionError/,
    'A function keeps calling itself, and never stops.',
    'Give it a case that returns without another call, and make each call come closer to it.',
  ],
  [
    /^MemoryError/,
    'The program has run out of memory.',
    'Look for a list or a text that is huge, or that grows without end.',
  ],
  [
    /^FileNotFoundError/,
    'There is no such file.',
    'Check its name. A program here sees only the files that come with its task, and those that it has written in the same run.',
  ],
  [
    /^RuntimeError: .*changed size during iteration/,
    'It was changed while a loop was going through it.',
    'Loop over a copy, such as `list(things)`.',
  ],
  [
    /^(PermissionError|URLError|gaierror)/,
    'A program here cannot reach the network or the device.',
    'To do that, save it as a file and run it in Python on a computer.',
  ],
];

export const MISTAKES = [...UNREADABLE, ...NAMES, ...VALUES];
