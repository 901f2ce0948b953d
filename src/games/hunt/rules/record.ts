import * as v from 'valibot';
import { beganAt, Count, DayField, Moment, wholeNumber } from '../../../core/fields';
import { replayMoves, rewriteMoves } from '../../../core/move-list';
import { answersIn, type Game, OUTCOMES, startGame, turnsTaken } from '../../../island/rules/game';
import { applyMove } from '../../../island/rules/moves';
import { parseMove } from '../../../island/rules/notation';
import { withVerdict } from '../../../island/rules/upgrade';
import { type Answered, type Filing, type Kind, recordFields } from '../../../logbook/rules/kind';
import { beginsWithSame } from '../../../logbook/rules/merge';
import { settlePractice } from '../../../logbook/rules/scored';
import { dayCount } from '../../../logbook/rules/tally';
import { answeredAt } from '../../../questions/rules/answered';
import { bankOf, type Judged, nameInBank } from '../../../questions/rules/question';
import { plainVerdictThen } from '../../../questions/upgrades/plain-marking';
import { isClassic } from './classic';
import { parseIsland } from './notation';

/** Repeated in the record, so that thousands can be listed without replaying any. */
export const HuntResultSchema = v.object({
  outcome: v.picklist(OUTCOMES),
  turns: Count,
  hints: Count,
  /** The Python statements answered, by id; negative where the answer was wrong. */
  python: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(30)),
});

const Fields = v.object({
  ...recordFields('hunt'),
  island: v.pipe(v.string(), v.maxLength(500)),
  moves: v.pipe(v.string(), v.maxLength(2100)),
  /** Absent for an ordinary hunt. A guest is a map from a link. No more dailies are dealt, but those begun can be finished. */
  mode: v.optional(v.picklist(['daily', 'guest'])),
  day: v.optional(DayField),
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
  /** When its Python was last answered, and the date where that was. */
  askedAt: v.optional(Moment),
  askedOn: v.optional(DayField),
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
  const scored = practice ? [] : won ? ['games', 'wins'] : ['games'];
  const counts = [
    ...(mode ? [] : scored),
    ...(isScoredDaily ? [dayCount(day!, won)] : []),
    ...result.python.map((id) => statementCount(Math.abs(id), id > 0)),
  ];
  return {
    place,
    stage: 'done',
    first: isScoredDaily,
    counts,
    tryAt: mode && !practice ? { thing: island, counts: scored } : undefined,
    lists: mode ? [] : [[ownOnMap(island)]],
  };
}

function answersOf(record: HuntRecord): Answered[] {
  const answers = record.result?.python.map((id) => ({
    question: { id: `statement:${Math.abs(id)}` as const },
    verdict: id > 0 ? 'right' : 'wrong',
  }));
  const replayed = (): Judged[] =>
    /[TF]/.test(record.moves) ? replay(record)!.at(-1)!.encounters.flatMap(answersIn) : [];
  return answeredAt(record, beganAt(record.id), answers ?? replayed());
}

/** Version 2 wrote an answer without its verdict. */
export function withVerdicts<R extends { island: string; moves: string }>(record: R): R {
  const island = parseIsland(record.island);
  const rewrite = (word: string, game: Game): string => withVerdict(word, game, plainVerdictThen);
  return {
    ...record,
    moves: island
      ? rewriteMoves(startGame(island), record.moves, rewrite, parseMove, applyMove).moves
      : record.moves,
  };
}

export const HUNTS: Kind<HuntRecord> = {
  name: 'hunt',
  version: 3,
  upgrades: { 2: withVerdicts },
  schema: v.pipe(
    Fields,
    v.check(({ mode, day }) => mode !== 'daily' || day !== undefined),
    // A result stands even if its moves are damaged.
    v.check((record) => record.result !== undefined || replayClassic(record)?.at(-1)!.outcome === null),
  ),
  begins: beginsWithSame(({ island }) => island),
  settle: settlePractice,
  file: fileHunt,
  answers: answersOf,
};
