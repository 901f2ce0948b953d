import * as v from 'valibot';
import { isDay } from '../../../core/days';
import { Count, GameId } from '../../../core/fields';
import { replayMoves } from '../../../core/move-list';
import {
  applyMove,
  type Game,
  type Outcome,
  OUTCOMES,
  startGame,
  turnsTaken,
} from '../../../island/rules/game';
import { isClassic } from '../../../island/rules/island';
import { parseIsland, parseMove } from './notation';

const FIELDS = {
  id: GameId,
  island: v.pipe(v.string(), v.maxLength(500)),
  moves: v.pipe(v.string(), v.maxLength(2000)),
  /** Absent for an ordinary hunt. A guest is a shared map, or with a day a practice. */
  mode: v.optional(v.picklist(['daily', 'guest'])),
  day: v.optional(v.pipe(v.string(), v.check(isDay))),
};

const Played = v.object(FIELDS);
export type HuntRecord = v.InferOutput<typeof Played>;

/** Every state of the game in turn, or undefined if the record breaks the rules. */
export function replay(record: Pick<HuntRecord, 'island' | 'moves'>): Game[] | undefined {
  const island = parseIsland(record.island);
  return island && replayMoves(startGame(island), record.moves, parseMove, applyMove);
}

export const HuntRecordSchema = v.pipe(
  Played,
  v.check((record) => {
    const start = replay(record)?.[0];
    return start !== undefined && isClassic(start.island);
  }),
);

export const DailyRecordSchema = v.pipe(
  HuntRecordSchema,
  v.check(({ mode, day }) => mode === 'daily' && day !== undefined),
);

/** It repeats the result, so that thousands can be summed without replaying any. */
export const FinishedHuntSchema = v.object({
  ...FIELDS,
  outcome: v.picklist(OUTCOMES),
  turns: Count,
  hints: Count,
  /** Null until the Navigator has played the map. */
  par: v.nullable(Count),
  /** The Python statements answered, by id; negative where the answer was wrong. */
  python: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(30)),
});
export type FinishedHunt = v.InferOutput<typeof FinishedHuntSchema>;

export function finishRecord(record: HuntRecord, game: Game, outcome: Outcome): FinishedHunt {
  const python = game.encounters.flatMap(({ question, answers }) =>
    question.kind === 'python'
      ? answers.map(({ verdict }, index) => question.statements[index]!.id * (verdict === 'right' ? 1 : -1))
      : [],
  );
  return { ...record, outcome, turns: turnsTaken(game), hints: game.hints.length, par: null, python };
}
