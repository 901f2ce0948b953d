import type { Random } from '../../core/random';
import { ANSWER_KEY, type Difficulty, type Keyed } from './answer-key';

/** For each past game, oldest first, the ids answered: negative where the answer was wrong. */
export type PythonHistory = readonly (readonly number[])[];

const GAMES_BEFORE_RETRY = 3;
const ANSWERS_THAT_SET_DIFFICULTY = 12;

/** Each right answer climbs a little and each miss drops further, which settles near three right in four. */
export function difficultyFor(history: PythonHistory): Difficulty {
  const skill = history
    .flat()
    .slice(-ANSWERS_THAT_SET_DIFFICULTY)
    .reduce((level, id) => Math.max(0, level + (id > 0 ? 1 : -2)), 0);
  return skill >= 8 ? 3 : skill >= 3 ? 2 : 1;
}

/** The whole bank: a missed statement whose time has come, then ones never met, then the longest unseen. */
export function rankStatements(random: Random, history: PythonHistory): Keyed[] {
  const lastMet = new Map<number, { game: number; missed: boolean }>();
  for (const [game, ids] of history.entries()) {
    for (const id of ids) lastMet.set(Math.abs(id), { game, missed: id < 0 });
  }
  const wanted = difficultyFor(history);
  const age = ({ id }: Keyed): number => lastMet.get(id)?.game ?? -1;
  const misfit = ({ difficulty }: Keyed): number => Math.abs(difficulty - wanted);
  const ranked = random.shuffle(ANSWER_KEY).toSorted((a, b) => age(a) - age(b) || misfit(a) - misfit(b));

  const retry = ranked.find(({ id }) => {
    const met = lastMet.get(id);
    return met?.missed && history.length - met.game >= GAMES_BEFORE_RETRY;
  });
  return retry ? [retry, ...ranked.filter((statement) => statement !== retry)] : ranked;
}
