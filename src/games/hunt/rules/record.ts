import * as v from 'valibot';
import { isDay } from '../../../core/days';
import { beganAt, Count, Moment, wholeNumber } from '../../../core/fields';
import { beginsMoves, replayMoves } from '../../../core/move-list';
import { answersIn, type Game, OUTCOMES, startGame, turnsTaken } from '../../../island/rules/game';
import { applyMove } from '../../../island/rules/moves';
import { parseMove } from '../../../island/rules/notation';
import { type Answered, type Filing, type Kind, recordFields } from '../../../logbook/rules/kind';
import { dayCount } from '../../../logbook/rules/streaks';
import { answeredAt } from '../../../questions/rules/judge';
import { bankOf, nameInBank } from '../../../questions/rules/question';
import { isClassic } from './classic';
import { parseIsland } from './notation';
const VERSION = 2;

/** Repeated in the record, so that thousands can be listed without replaying any. */
export const HuntResultSchema = v.object({
  outcome: v.picklist(OUTCOMES),
  turns: Count,
  hints: Count,
  /** The Python statements answered, by id; negative where the answer was wrong. */
  python: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(30)),
});

const Fields = v.object({
  ...recordFields('hunt', VERSION),
  island: v.pipe(v.string(), v.maxLength(500)),
  moves: v.pipe(v.string(), v.maxLength(2000)),
  /** Absent for an ordinary hunt. A guest is a map from a link. No more dailies are dealt, but those begun can be finished. */
  mode: v.optional(v.picklist(['daily', 'guest'])),
  day: v.optional(v.pipe(v.string(), v.check(isDay))),
  /** Who shared the map, and how they did. Their `trail` is a letter for each step. */
  rival: v.optional(
    v.object({
      name: v.pipe(v.string(), v.maxLength(100)),
      trail: v.pipe(v.string(), v.regex(/^[NESW]{0,20}$/)),
      stars: wholeNumber(0, 3),
    }),
  ),
  /** It counts towards no total and no streak. */
  practice: v.optional(v.literal(true)),
  /** When its Python was last answered. Version 1 did not note it. */
  askedAt: v.optional(Moment),
  /** Absent until the Navigator has played the map. */
  par: v.optional(Count),
  /** Of a win, once the Navigator has judged its moves: the turns that they could be expected to lose, and its stars. */
  waste: v.optional(v.pipe(v.number(), v.minValue(0))),
  stars: v.optional(wholeNumber(1, 3)),
  result: v.optional(HuntResultSchema),
});

export type HuntRecord = v.InferOutput<typeof Fields>;

/** Every state of the game in turn, or undefined if the record breaks the rules. */
export function replay(record: Pick<HuntRecord, 'island' | 'moves'>): Game[] | undefined {
  const island = parseIsland(record.island);
  return island && replayMoves(startGame(island), record.moves, parseMove, applyMove);
}

export function replayClassic(record: Pick<HuntRecord, 'island' | 'moves'>): Game[] | undefined {
  const states = replay(record);
  return states && isClassic(states[0]!.island) ? states : undefined;
}

export function huntResult(game: Game): HuntRecord['result'] {
  if (!game.outcome) return undefined;
  const python = game.encounters
    .flatMap(answersIn)
    .filter(({ question }) => bankOf(question.id) === 'statement')
    .map(({ question, verdict }) => Number(nameInBank(question.id)) * (verdict === 'right' ? 1 : -1));
  return { outcome: game.outcome, turns: turnsTaken(game), hints: game.hints.length, python };
}

export const OWN_HUNT = 'own';

export function placeOfMap(island: string): string {
  return `map ${island}`;
}

export function statementCount(id: number, right: boolean): string {
  return `statement ${id} ${right ? 'right' : 'wrong'}`;
}

/** The front-page hunts that were finished on this map. */
export function ownOnMap(island: string): string {
  return `own ${island}`;
}

function fileHunt({ island, moves, mode, day, practice, result }: HuntRecord): Filing {
  const place = mode ? placeOfMap(island) : OWN_HUNT;
  if (!result) return { place, stage: moves === '' ? 'dealt' : 'open' };
  const won = result.outcome === 'won';
  const isScoredDaily = mode === 'daily' && !practice;
  const counts = [
    ...(practice ? [] : won ? ['games', 'wins'] : ['games']),
    ...(isScoredDaily ? [dayCount(day!, won)] : []),
    ...result.python.map((id) => statementCount(Math.abs(id), id > 0)),
  ];
  return { place, stage: 'done', first: isScoredDaily, counts, lists: mode ? [] : [[ownOnMap(island)]] };
}

function answersOf(record: HuntRecord): Answered[] {
  const { result, moves, askedAt: at = beganAt(record.id).getTime() } = record;
  if (result)
    return result.python.map((id, index) => ({
      question: `statement:${Math.abs(id)}`,
      at: at + index,
      isRight: id > 0,
    }));
  return /[TF]/.test(moves) ? answeredAt(at, replay(record)!.at(-1)!.encounters.flatMap(answersIn)) : [];
}

export const HUNTS: Kind<HuntRecord> = {
  name: 'hunt',
  version: VERSION,
  schema: v.pipe(
    Fields,
    v.check(({ mode, day }) => mode !== 'daily' || day !== undefined),
    // A result stands even if its moves are damaged.
    v.check((record) => record.result !== undefined || replayClassic(record)?.at(-1)!.outcome === null),
  ),
  begins: (first, second) =>
    first.island === second.island &&
    (first.result ? first.moves === second.moves : beginsMoves(first.moves, second.moves)),
  file: fileHunt,
  answers: answersOf,
};
