// What each kind of link and code means, as plain data.
import { parseCode as parseHandIn } from '../../src/classroom/rules/code';
import { findPackedWork } from '../../src/classroom/rules/envelope';
import { unpackWork } from '../../src/classroom/rules/link';
import { rivalIn } from '../../src/games/expedition/rules/rival';
import { weekIn } from '../../src/games/expedition/rules/week';
import { parseMapCode } from '../../src/games/hunt/rules/link';
import { parseRival } from '../../src/games/hunt/rules/rival';
import { parseChallenge } from '../../src/games/layers/rules/challenge';
import { PUZZLES } from '../../src/games/mug-drop/rules/ladder';
import { parseLetterQuery } from '../../src/games/mug-drop/rules/letter';
import { parseLinkQuery } from '../../src/games/mug-drop/rules/notation';
import { parseCode as parsePuzzle } from '../../src/games/quicksand/rules/code';
import { parseSolveCode } from '../../src/games/quicksand/rules/solve-code';
import { unpackProgram } from '../../src/learn/programs/link';
import { TOPICS } from '../../src/questions/python/exercise';

const work = (holder) => (link) => unpackWork(findPackedWork(link, holder), holder);

/** By how a sample's name begins. */
const READERS = {
  assignment: work('pupil'),
  teacher: work('teacher'),
  code: (text) => parseHandIn(text),
  hunt(_, fields) {
    const { island } = parseMapCode(fields.get('map'));
    return { island, rival: parseRival(fields, island) };
  },
  program: (_, fields) => unpackProgram(fields.get('s')),
  quicksand(_, fields) {
    // The first links name no island, and mean the plain one.
    const { isle, ...puzzle } = parsePuzzle(fields.get('p'));
    return isle.kind === 'plain' ? puzzle : { ...puzzle, kind: isle.kind };
  },
  solve: (_, fields) => ({
    puzzle: READERS.quicksand(_, fields),
    solve: parseSolveCode(fields.get('s'), fields.get('p'), fields.get('by')),
  }),
  voyage: (_, fields) => rivalIn(String(fields), weekIn(String(fields))),
  topic: (_, fields) => TOPICS.find((topic) => topic === fields.get('topic')),
  'mug-drop-position': (_, fields) => parseLinkQuery(String(fields)),
  'mug-drop-puzzle': (_, fields) => PUZZLES.find(({ text }) => text === fields.get('p')),
  'mug-drop': (_, fields) => parseLetterQuery(String(fields)),
  layers: (_, fields) => parseChallenge(String(fields)),
  run: (_, fields) => parseChallenge(String(fields)),
};

export async function meaningOf(name, text) {
  const [, read] = Object.entries(READERS).find(([start]) => name.startsWith(start));
  const meaning = await read(text, new URLSearchParams(text.split('?')[1]));
  return JSON.parse(
    JSON.stringify(meaning, (_, value) => (typeof value === 'symbol' ? value.description : value)),
  );
}
