import { sum } from '../../../core/lists';
import { listed, plural } from '../../../core/words';
import { type Game, isMistake, missesIn, turnsTaken } from '../../../island/rules/game';
import { hasPoint } from '../../../island/rules/grid';

export interface Feedback {
  wentWell: string;
  wentBadly: string;
  nextTime: string;
}

function retracedSteps({ path }: Game): number {
  return path.filter((square, index) => hasPoint(path.slice(0, index), square)).length;
}

function praise(games: Game[]): string {
  const wins = games.filter(({ outcome }) => outcome === 'won').map(turnsTaken);
  const clues = sum(games.map((game) => game.clues.length));
  const lines = [
    wins.length > 0 &&
      `You won ${wins.length} of ${plural(games.length, 'hunt')}, ${wins.length > 1 ? 'the quickest ' : ''}in ${plural(Math.min(...wins), 'turn')}.`,
    clues > 0 && `You earned ${plural(clues, 'clue')}.`,
  ].filter((line) => line !== false);
  const explored = Math.max(...games.map(({ seen }) => seen.length));
  return lines.join(' ') || `You lifted the fog from ${explored} squares.`;
}

const QUESTION_ADVICE: Record<string, string> = {
  number: 'At the number obstacle guess 3, then follow “higher” or “lower”: that never fails.',
  arithmetic: 'Take your time over sums: a question costs no turns, however long you think.',
  python: 'Read the Python a line at a time, noting each value; or walk round the snake.',
  guardian: 'With the guardian, multiply before you add, and put your x back in to check it.',
};

export function feedbackOn(games: Game[]): Feedback {
  const mistakes = games.flatMap(({ encounters }) => encounters.filter(isMistake));
  const worst = mistakes.find(({ solved }) => !solved) ?? mistakes[0];
  const exhausted = games.filter(({ outcome }) => outcome === 'out-of-turns').length;
  const abandoned = games.filter(({ outcome }) => outcome === 'gave-up').length;
  const retraced = sum(games.map(retracedSteps));
  const blind = games.some((game) => game.clues.length === 0 && turnsTaken(game) > 6);
  const kinds = [...new Set(mistakes.map(({ challenge }) => `the ${challenge.name}`))];

  const faults = [
    exhausted > 0 && `You ran out of turns in ${plural(exhausted, 'hunt')}.`,
    abandoned > 0 && `You gave up ${plural(abandoned, 'hunt')}.`,
    worst && `You missed ${plural(sum(mistakes.map(missesIn)), 'answer')}, at ${listed(kinds)}.`,
    retraced > 0 && `${plural(retraced, 'step')} went over ground already searched.`,
  ].filter((line) => typeof line === 'string');

  const advice = [
    worst && !worst.solved && QUESTION_ADVICE[worst.challenge.kind],
    blind && 'Head for an obstacle early: one clue rules out most of the map.',
    (exhausted > 0 || retraced > 2) &&
      'Plan a route through the squares that still fit your clues, nearest first.',
    worst && QUESTION_ADVICE[worst.challenge.kind],
  ].find((line) => typeof line === 'string');

  return {
    wentWell: praise(games),
    wentBadly: faults.join(' ') || 'Nothing: no question missed and no step retraced.',
    nextTime: advice ?? 'Try for fewer turns: once five squares or fewer remain, go straight to them.',
  };
}
