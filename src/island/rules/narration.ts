import { capitalised, plural } from '../../core/words';
import {
  type ArithmeticQuestion,
  type GuardianQuestion,
  guardianTotal,
  HIGHEST_SECRET,
  nameOf,
  rightAnswer,
} from '../../games/hunt/rules/questions';
import { type Clue, NEAR } from './clues';
import { type Encounter, type Game, openEncounter, turnsTaken } from './game';
import { DIRECTION_NAMES, directionBetween, hasPoint, type Point, samePoint, squareName } from './grid';
import { terrainAt } from './terrain';
import { type View, viewOf } from './view';

const BEARINGS: Record<string, string> = {
  N: 'due north',
  E: 'due east',
  S: 'due south',
  W: 'due west',
  NE: 'north-east',
  SE: 'south-east',
  SW: 'south-west',
  NW: 'north-west',
};

/** Completes "The treasure is …". */
export function describeClue(clue: Clue, size: number): string {
  switch (clue.kind) {
    case 'distance':
      return `${plural(Number(clue.reading), 'step')} from ${squareName(clue.from, size)}`;
    case 'bearing':
      return `${BEARINGS[clue.reading]} of ${squareName(clue.from, size)}`;
    case 'parity':
      return `an ${clue.reading} distance from ${squareName(clue.from, size)}`;
    case 'within':
      return `${clue.reading === 'within' ? 'within' : 'over'} ${NEAR} steps ${clue.reading === 'within' ? 'of' : 'from'} ${squareName(clue.from, size)}`;
    case 'coast':
      return clue.reading === 'coast' ? 'on the coast' : 'inland';
    case 'nearer': {
      const [near, far] = clue.reading === -1 ? [clue.second, clue.first] : [clue.first, clue.second];
      return clue.reading === 0
        ? `as near the ${near.kind} as the ${far.kind}`
        : `nearer the ${near.kind} than the ${far.kind}`;
    }
  }
}

export function describeSum(question: ArithmeticQuestion | GuardianQuestion): string {
  if (question.kind === 'arithmetic') {
    return `${question.left} ${{ '+': '+', '-': '−', '*': '×' }[question.operator]} ${question.right}`;
  }
  const { asks, factor, x, offset } = question;
  const tail = `${offset < 0 ? '−' : '+'} ${Math.abs(offset)}`;
  return asks === 'x' ? `${factor}x ${tail} = ${guardianTotal(question)}` : `${factor} × ${x} ${tail}`;
}

export function describeAnswer({ attempt, verdict }: Encounter['answers'][number]): string {
  switch (verdict) {
    case 'right':
      return 'Correct!';
    case 'wrong':
      return typeof attempt === 'number' ? `${attempt} is not right.` : 'Not right.';
    case 'higher':
    case 'lower':
      return `Not ${String(attempt)}: go ${verdict}.`;
    case 'out-of-range':
      return `${String(attempt)} is not from 1 to ${HIGHEST_SECRET}, and cost an attempt.`;
    case 'not-a-number':
      return 'That was not a whole number in digits, and cost an attempt.';
  }
}

export function describeSolution({ question, answers }: Encounter): string {
  const answer = rightAnswer(question, answers.length - 1);
  switch (question.kind) {
    case 'trial':
      return '';
    case 'number':
      return `The number was ${answer}.`;
    case 'python':
      return `The last statement was ${answer}.`;
    case 'arithmetic':
    case 'guardian':
      return question.kind === 'guardian' && question.asks === 'x'
        ? `In ${describeSum(question)}, x is ${answer}.`
        : `${describeSum(question)} is ${answer}.`;
  }
}

export function describeSquare(view: View, square: Point, marked: boolean, lying?: string): string {
  const terrain = terrainAt(view, square);
  if (terrain) return `${squareName(square, view.size)}, ${terrain.kind}, impassable`;
  const obstacle = view.obstacles.find(({ at }) => samePoint(at, square));
  const here = samePoint(view.player, square);
  const facts = [
    here && 'you are here',
    !hasPoint(view.seen, square) && 'fog',
    obstacle && `${obstacle.name}${obstacle.solved ? ', solved' : ''}`,
    lying,
    view.treasure && samePoint(view.treasure, square) && 'treasure',
    !here && hasPoint(view.path, square) && 'visited',
  ].filter((fact) => typeof fact === 'string');
  return [
    squareName(square, view.size),
    ...(facts.length > 0 ? facts : ['open ground']),
    ...(marked ? ['could hide the treasure'] : []),
  ].join(', ');
}

/** How the game ended, and for a loss the right answer. */
export function describeEnding(game: Game, name: string): string {
  const spot = squareName(game.island.treasure, game.island.size);
  const where = `The treasure was at ${spot}.`;
  switch (game.outcome) {
    case 'won':
      return `${name} dug up the treasure at ${spot} in ${plural(turnsTaken(game), 'turn')}.`;
    case 'out-of-turns':
      return `${name} ran out of turns. ${where}`;
    case 'failed': {
      const last = game.encounters.at(-1)!;
      const invalid = last.answers
        .slice(-1)
        .filter(({ verdict }) => verdict === 'not-a-number' || verdict === 'out-of-range');
      const cause = `${name} failed the ${nameOf(last.question)} three times.`;
      return [cause, ...invalid.map(describeAnswer), describeSolution(last), where].filter(Boolean).join(' ');
    }
    default:
      return `${name} gave up the hunt. ${where}`;
  }
}

export function describeHeadline(game: Game, name: string): string {
  return game.outcome === 'won' ? `Congratulations, ${name}!` : 'Game over';
}

/** What changed between two states, one move apart. */
export function narrate(before: Game, after: Game, name: string): string {
  const { size } = after.island;
  const lines: string[] = [];

  const direction = directionBetween(before.player, after.player);
  if (direction) lines.push(`${name} moved ${DIRECTION_NAMES[direction]}.`);
  if (after.outcome) {
    const opening = after.outcome === 'won' ? describeHeadline(after, name) : 'Game over.';
    return [...lines, opening, describeEnding(after, name)].join(' ');
  }

  const open = openEncounter(after);
  const answers = after.encounters.at(-1)?.answers ?? [];
  if (openEncounter(before) && answers.length > openEncounter(before)!.answers.length) {
    lines.push(describeAnswer(answers.at(-1)!));
  } else if (open && direction) {
    const { kind } = open.question;
    lines.push(
      kind === 'guardian'
        ? 'The treasure! Its guardian wakes.'
        : `The ${nameOf(open.question)} bars the way.`,
    );
  }
  for (const clue of after.clues.slice(before.clues.length)) {
    lines.push(`The treasure is ${describeClue(clue, size)}.`);
  }
  return [...lines, ...describeSightings(viewOf(after), before.seen)].join(' ');
}

export function describeArrival(view: View, name: string): string {
  return [`${name} is at ${squareName(view.player, view.size)}.`, ...describeSightings(view, [])].join(' ');
}

function describeSightings(view: View, seenBefore: Point[]): string[] {
  return view.obstacles
    .filter(({ at, solved }) => !solved && !hasPoint(seenBefore, at))
    .map(({ at, name }) => `${capitalised(name)} at ${squareName(at, view.size)}.`);
}
