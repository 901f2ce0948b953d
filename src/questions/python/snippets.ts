/** "What does this Python print?" An id is permanent, because saves name it. */
export interface Snippet {
  id: number;
  code: string;
  output: string;
  explanation: string;
}

const ROWS: [id: number, code: string, output: string, explanation: string][] = [
  [1, 'print(17 // 5, 17 % 5)', '3 2', '5 goes into 17 three times, with 2 left over.'],
  [2, 'print(2 ** 3 + 1)', '9', 'The power comes first: 8, then plus 1.'],
  [3, 'print(9 / 3)', '3.0', '`/` always gives a `float`.'],
  [4, 'x = 4\nx *= 2\nx -= 3\nprint(x)', '5', '4 is doubled to 8, then 3 is taken off.'],
  [5, 'print(int("4") + int(2.9))', '6', '`int` reads the text as 4 and cuts 2.9 down to 2.'],
  [6, 'print("4" * 2 + "1")', '441', 'The string is repeated to `44`, then `1` is joined on.'],
  [7, 'print(abs(3 - 10))', '7', '`abs` drops the sign of −7.'],
  [8, 'print(3 < 5 and 5 < 4)', 'False', '`and` needs both sides, and 5 is not less than 4.'],
  [9, 'print("treasure"[2:5])', 'eas', 'The slice takes indexes 2, 3 and 4.'],
  [10, 'print("lantern"[-3:])', 'ern', 'The slice starts three from the end.'],
  [11, 'print("banana".count("a"))', '3', '`count` finds three of the letter.'],
  [12, 'print("deck".replace("e", "o"))', 'dock', '`replace` returns a copy with `e` changed to `o`.'],
  [13, 'print(len("yo ho ho".split()))', '3', '`split` breaks the text at spaces, into three words.'],
  [14, 'print("parts"[::-1])', 'strap', 'A step of −1 reverses the string.'],
  [15, 'print("anchor"[::2])', 'aco', 'A step of 2 takes indexes 0, 2 and 4.'],
  [16, 'print("harbour".find("b"))', '3', '`find` gives the index, counting from 0.'],
  [17, 'n = 6\nprint(f"{n}x{n - 4}")', '6x2', 'Each pair of braces is replaced by its value.'],
  [18, 'print("".join(sorted("sea")))', 'aes', '`sorted` puts the letters in order and `join` glues them.'],
  [19, 'bag = [3, 1, 4]\nprint(bag[0] + bag[-1])', '7', 'The first item is 3 and the last is 4.'],
  [
    20,
    'bag = [5, 6]\nbag.insert(0, 9)\nprint(bag[1])',
    '5',
    '9 goes in at the front and pushes 5 to index 1.',
  ],
  [21, 'print(sorted([8, 2, 5])[1])', '5', 'Sorted, the list is `[2, 5, 8]`.'],
  [22, 'print(sum(range(5)))', '10', '`range(5)` is 0 to 4, which add up to 10.'],
  [23, 'a = [1, 2]\nb = a\nb += [3]\nprint(len(a))', '3', '`+=` extends the one list that both names mean.'],
  [24, 'a = [1, 2]\nb = a[:]\nb.append(3)\nprint(len(a))', '2', '`a[:]` makes a copy, so `a` is unchanged.'],
  [25, 'grid = [[1, 2], [3, 4]]\nprint(grid[1][0])', '3', 'Row 1 is `[3, 4]`, and its index 0 is 3.'],
  [26, 'odd = [n for n in range(6)\n       if n % 2]\nprint(sum(odd))', '9', 'The test keeps 1, 3 and 5.'],
  [27, 'print(len(set([1, 2, 2, 3, 1])))', '3', 'A set keeps one of each value.'],
  [28, 'bag = [7, 8, 9]\nbag.pop(0)\nprint(bag[0])', '8', '`pop(0)` removes the 7, and the rest move up.'],
  [
    29,
    'loot = {"gold": 2}\nloot["gold"] += 5\nprint(loot["gold"])',
    '7',
    'The value under the key grows from 2 to 7.',
  ],
  [
    30,
    'loot = {"gem": 4}\nprint(loot.get("rum", 1))',
    '1',
    'The key is missing, so `get` gives the default.',
  ],
  [
    31,
    'd = {"a": 1, "b": 2}\nd["a"] = 3\nprint(len(d))',
    '2',
    'Assigning to an existing key adds nothing new.',
  ],
  [
    32,
    'd = {"x": 1, "y": 5}\nprint(max(d, key=d.get))',
    'y',
    'The keys are compared by their values, and `y` has the larger.',
  ],
  [33, 'n = 1\nwhile n < 20:\n    n *= 3\nprint(n)', '27', '`n` goes 1, 3, 9, 27, and then the test fails.'],
  [
    34,
    'total = 0\nfor n in range(2, 9, 3):\n    total += n\nprint(total)',
    '15',
    'The range gives 2, 5 and 8.',
  ],
  [
    35,
    'word = ""\nfor c in "rat":\n    word = c + word\nprint(word)',
    'tar',
    'Each letter is put in front of those before it.',
  ],
  [
    36,
    'for n in [3, 8, 5, 9]:\n    if n > 4:\n        break\nprint(n)',
    '8',
    'The loop stops at the first number over 4.',
  ],
  [
    37,
    'n = 15\nif n % 2 == 0:\n    print("even")\nelif n % 5 == 0:\n    print("five")\nelse:\n    print("odd")',
    'five',
    '15 is not even, and the `elif` is the first test to pass.',
  ],
  [38, 'def f(a, b=2):\n    return a * b\nprint(f(3) + f(1, 4))', '10', 'The calls give 3 × 2 and 1 × 4.'],
  [
    39,
    'def f(n):\n    if n < 2:\n        return 1\n    return n + f(n - 1)\nprint(f(4))',
    '10',
    'The calls add up 4 + 3 + 2 + 1.',
  ],
  [40, 'def f(n):\n    n + 1\nprint(f(1))', 'None', 'With no `return`, a function gives `None`.'],
  [
    41,
    'x = 5\ndef f():\n    x = 9\n    return x\nprint(f() + x)',
    '14',
    'The function has its own `x`, 9, and the outer one stays 5.',
  ],
  [
    42,
    'a, b = 2, 3\na, b = b, a + b\nprint(a * b)',
    '15',
    'The right side uses the old values, giving 3 and 5.',
  ],
  [
    43,
    'try:\n    n = int("5.5")\nexcept ValueError:\n    n = 0\nprint(n)',
    '0',
    '`int` refuses the text, so the `except` block runs.',
  ],
  [
    44,
    'try:\n    n = [4, 5][2]\nexcept IndexError:\n    n = 1\nfinally:\n    n += 10\nprint(n)',
    '11',
    'There is no index 2, so `n` is 1, and `finally` then adds 10.',
  ],
];

export const SNIPPETS: Snippet[] = ROWS.map(([id, code, output, explanation]) => ({
  id,
  code,
  output,
  explanation,
}));

export function snippetById(id: number): Snippet | undefined {
  return SNIPPETS.find((snippet) => snippet.id === id);
}
