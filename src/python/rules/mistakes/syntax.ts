// Programs that Python cannot read.
import { asTyped, inOutline, not, under, type Mistake, type Test } from './mistake';
import { indentOf } from './scene';

/** The nearest line above that is no further in is level with this one, and looks so. */
function follows(pattern: RegExp): Test {
  return ({ lines, at, line }) => {
    const last = lines
      .slice(0, at)
      .findLast((each) => /^\s*\w/.test(each) && indentOf(each) <= indentOf(line));
    return last !== undefined && indentOf(last) === indentOf(line) && pattern.test(last);
  };
}

const beginsBlock: Test = ({ lines, at, line }) =>
  indentOf(lines.slice(at + 1).find(Boolean) ?? '') > indentOf(line);

const ANY = /^SyntaxError/;
const CALL_WITH_COLON =
  /^\s*(?!(?:if|elif|else|while|for|with|except|try|def|class|match|case)\b)([\w.]+)\(.*\)\s*:$/;
const TWO_COMMANDS = ['There are two commands on this line.', 'Put each on a line of its own.'] as const;

const MARKS: Mistake[] = [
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
    /^SyntaxError: (?:unterminated string|.*line continuation)/,
    'A backslash before a quote makes it part of the text, so the text does not end there.',
    'To show one backslash, write two: `\\\\`.',
    asTyped(/(["'])(?:(?!\1)[^\\]|\\.)*\\\1\s*(?:[),+]|$)/),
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
    /^SyntaxError: (?:invalid decimal|f-string)/,
    'A format needs a colon before it.',
    'Put `:` after the value, as in `{$1:$2}`.',
    /f["'].*\{([a-z_]\w*)([<>^]?\d*\.\d+[f%]|[<>^])\}/i,
  ],
  [
    /^SyntaxError: f-string/,
    'Python cannot read what is between the braces of this text.',
    'Each `{` needs a value after it, and then a `}`.',
  ],
];

const BLOCKS: Mistake[] = [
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
    ANY,
    '`for` needs a name, and then `in`.',
    'Write it like this: `for n in range(3):`.',
    /^\s*for\b(?!.*\w.*\bin\b)/,
  ],
  [
    ANY,
    'A `def` needs a name with no spaces, and then brackets.',
    'Write it like this: `def my_name():`.',
    /^\s*def\b(?!\s*=|\s+[^\s(]+\s*\()/,
  ],
  [
    ANY,
    'The brackets of a `def` hold names, not values.',
    'Put a name there, and give the value when you call `$1`.',
    /^\s*def (\w+)\s*\((?:[^()[\]=]*,)?\s*["'\d]/,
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
    ANY,
    'This is a call, and a call takes no colon.',
    'To make a function, put `def` before `$1`. To call one, take the colon off.',
    CALL_WITH_COLON,
    beginsBlock,
    not(/^\s*(?:print\(|\w+\.)/),
  ],
  [ANY, 'This is a call, and a call takes no colon.', 'Take the colon off.', CALL_WITH_COLON],
  [
    ANY,
    'This `$1` is inside its `try`.',
    'Move it left, to line up with `try`.',
    /^\s*(except|finally)\b/,
    not(follows(/^\s*(?:try|except|else)\b/)),
    under(/^\s*try\b/),
  ],
  [
    /^SyntaxError: expected 'except' or 'finally'/,
    'A `try` needs an `except` straight after its block.',
    'Line the `except` up with `try`, and indent everything between them.',
  ],
  [
    ANY,
    'This has no `try` just above it to belong to.',
    'Line it up with its `try`, and indent everything between them.',
    /^\s*(?:except|finally)\b/,
    not(follows(/^\s*(?:try|except|else)\b/)),
  ],
  [
    ANY,
    'Nothing can follow the `else` above: it takes everything that is left.',
    'Keep one `else`, and put it last.',
    /^\s*(?:else|elif)\b/,
    follows(/^\s*else\b/),
  ],
  [
    ANY,
    'This has no `if` just above it to belong to.',
    'Line it up with its `if`, and indent everything between them.',
    /^\s*(?:else\s*:|elif\b.*:)/,
    not(follows(/^\s*(?:if|elif)\b/)),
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
    /^SyntaxError: name '(.+?)' is (?:assigned to before|used prior to) (global|nonlocal)/,
    '`$1` is used above its `$2` line.',
    'Move `$2 $1` to the top of the function.',
  ],
  [
    /^SyntaxError: name '(.+?)' is parameter and (global|nonlocal)/,
    '`$1` cannot be both a parameter and `$2`.',
    'Keep only one of the two.',
  ],
  [
    /^SyntaxError: no binding for nonlocal '(.+?)'/,
    'No function round this one has anything called `$1`.',
    'Check its spelling. For a name outside every function, write `global $1`.',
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

const SIGNS: Mistake[] = [
  [
    ANY,
    'Each side of `$1` must be a whole comparison.',
    'Write what is compared again, between `$1` and `$2`.',
    /\b(and|or)\s*([<>]=?|[=!]=)/,
  ],
  [ANY, 'Python joins conditions with words.', 'Write `and` for `&&`, and `or` for `||`.', /&&|\|\|/],
  [
    ANY,
    'Python does not use `!` for “not”.',
    'Write the word: `not`.',
    /(?:\b(?:if|elif|while|and|or|return)|[=(])\s*!\s*[\w(]/,
  ],
  [
    /^SyntaxError: invalid syntax/,
    'Outside quotes, `$1` means nothing to Python.',
    'If it is meant as text, put it in quotes. If not, take it out.',
    /([?$]|!(?![=rsa]))/,
  ],
  [
    /^SyntaxError: invalid (?:syntax|decimal)/,
    'Python does not use `$1` for times.',
    'To multiply, write `*`.',
    /(?:(?<![\w.])(?!(?:if|elif|while|for|in|and|or|not|is|return|else|print|def|import|as)\b)[\w.]+ +|[)\]"'] *|\b\d+)(x)(?: +(?!(?:if|for|in|and|or|not|is|else)\b)[\w("']|\d)/i,
  ],
  [/^SyntaxError/, 'Python has no `++`.', 'To add one, write `count += 1`.', /\w(\+\+|--)\s*$/],
  [ANY, 'The two signs are the wrong way round.', 'Write `$1=`, with the `=` last.', /(?<![=<>])=([<>])/],
  [
    ANY,
    'The two signs are the wrong way round.',
    'Write `$1=`, with the `=` last.',
    inOutline(/^\s*[\w.[\]]+\s*=(\*\*?|\/\/?|%)/),
  ],
  [
    /^SyntaxError: .*Maybe you meant '=='/,
    'One `=` stores a value, and two compare.',
    'In a condition, write `==`.',
    /^\s*(?:if|elif|while)\b/,
  ],
];

const STATEMENTS: Mistake[] = [
  [
    ANY,
    '`return` takes no `=`.',
    'Put the value straight after it: `return $1`.',
    asTyped(/^\s*return\s*=\s*([^=\s].*)/),
  ],
  [
    ANY,
    '`$1` is one of Python’s own words, so it cannot be a name.',
    'Choose another name.',
    /^\s*(and|as|break|class|continue|def|del|from|global|import|in|is|lambda|not|or|pass|raise|try|with|yield)\s*=[^=]/,
  ],
  [
    ANY,
    'A `lambda` gives its value back by itself.',
    'Take out the word `return`.',
    /\blambda\b[^:]*:\s*return\b/,
  ],
  [
    /^SyntaxError: expected 'else'/,
    'An `if` before the `for` chooses between two values, so it needs an `else`.',
    'To leave items out, move the `if` and its condition to the end, after the `for` part.',
    /\S.*\bif\b.*\bfor\b/,
  ],
  [
    /^SyntaxError: expected 'else'/,
    'An `if` after a value needs an `else`.',
    'Add `else` and the other value, or begin a new line with the `if`.',
  ],
  [
    ANY,
    ...TWO_COMMANDS,
    inOutline(/^\s*[\w.]+\(\)[\s,]*(?!(?:if|and|or|in|is|not)\b)[a-z_][\w.]*(?:\(\)|\s*[-+*/]?=[^=])/i),
  ],
  [
    ANY,
    ...TWO_COMMANDS,
    inOutline(/^\s*[\w.]+\s*[-+*/]?=.*[\w)\]}"'],?\s+(?:(?:print|move|dig)\(|[a-z_]\w*\s*[-+*/]?=[^=])/i),
  ],
  [
    /^SyntaxError: cannot assign to/,
    'Only a name can stand between `for` and `in`.',
    'Write it like this: `for n in range(3):`.',
    /^\s*for\b/,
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
    /^SyntaxError/,
    'A name cannot have a space in it.',
    'Join its words with `_`, as in `my_name`.',
    /^\s*\w+ \w+\s*=[^=]/,
  ],
  [
    ANY,
    'Python cannot read this line.',
    'Look for a word or a sign that is missing, extra or out of place, here or on the line above.',
  ],
];

export const SYNTAX = [...MARKS, ...BLOCKS, ...SIGNS, ...STATEMENTS];
