export type Difficulty = 1 | 2 | 3;

export interface Keyed {
  /** Saves and links name it, so it is never reused and its answer never changes. */
  id: number;
  difficulty: Difficulty;
  isTrue: boolean;
}

const IDS: [difficulty: Difficulty, isTrue: boolean, ids: number[]][] = [
  [
    1,
    true,
    [
      1, 3, 5, 7, 19, 21, 22, 25, 37, 39, 41, 43, 55, 57, 59, 73, 75, 76, 91, 93, 95, 109, 111, 113, 127, 129,
      132, 145, 147, 148,
    ],
  ],
  [
    1,
    false,
    [
      2, 4, 6, 20, 23, 24, 26, 38, 40, 42, 56, 58, 60, 74, 77, 78, 92, 94, 96, 110, 112, 114, 128, 130, 131,
      146, 149, 150,
    ],
  ],
  [
    2,
    true,
    [
      9, 11, 13, 27, 30, 44, 47, 49, 62, 64, 65, 80, 82, 83, 85, 98, 100, 102, 115, 117, 119, 133, 135, 138,
      151, 153, 155,
    ],
  ],
  [
    2,
    false,
    [
      8, 10, 12, 28, 29, 31, 45, 46, 48, 50, 61, 63, 66, 79, 81, 84, 97, 99, 101, 103, 116, 118, 120, 134,
      136, 137, 152, 154, 156,
    ],
  ],
  [
    3,
    true,
    [
      15, 18, 33, 34, 35, 51, 53, 67, 70, 72, 87, 89, 104, 106, 108, 121, 123, 125, 139, 141, 144, 157, 159,
      161,
    ],
  ],
  [
    3,
    false,
    [
      14, 16, 17, 32, 36, 52, 54, 68, 69, 71, 86, 88, 90, 105, 107, 122, 124, 126, 140, 142, 143, 158, 160,
      162,
    ],
  ],
];

// Kept apart from the statements' text, so that a hunt can be dealt before that has been fetched.
export const ANSWER_KEY: Keyed[] = IDS.flatMap(([difficulty, isTrue, ids]) =>
  ids.map((id) => ({ id, difficulty, isTrue })),
).toSorted((a, b) => a.id - b.id);
