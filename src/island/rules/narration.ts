import { capitalised, plural, sentences } from '../../core/words';
import { describeAnswer, describeSolution } from '../../questions/rules/narration';
import { type Clue, NEAR } from './clues';
import { answersIn, type Game, turnsTaken } from './game';
import { DIRECTION_NAMES, hasPoint, type Point, samePoint, squareName } from './grid';
import type { IslandEvent, IslandRefusal } from './moves';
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
      const answer = answersIn(last).at(-1);
      const invalid = answer?.verdict === 'not-a-number' || answer?.verdict === 'out-of-range';
      return sentences([
        `${name} failed the ${last.challenge.name} three times.`,
        invalid && describeAnswer(answer),
        answer && describeSolution(answer.question),
        where,
      ]);
    }
    default:
      return `${name} gave up the hunt. ${where}`;
  }
}

export function describeEvent(event: IslandEvent, game: Game, name: string): string {
  switch (event.kind) {
    case 'moved':
      return `${name} moved ${DIRECTION_NAMES[event.direction]}.`;
    case 'met':
      return event.challenge === game.island.guardian
        ? 'The treasure! Its guardian wakes.'
        : `The ${event.challenge.name} bars the way.`;
    case 'sighted':
      return game.outcome ? '' : describeSightings(viewOf(game), event.squares);
    case 'attempted':
      if (game.outcome) return '';
      if ('question' in event.attempt) return describeAnswer(event.attempt);
      return event.attempt.verdict === 'right' ? 'Solved!' : 'That attempt failed.';
    case 'clue':
      return `The treasure is ${describeClue(event.clue, game.island.size)}.`;
    case 'ended':
      return describeEnding(game, name);
    case 'tried':
    case 'solved':
    case 'hinted':
      return '';
  }
}

export function describeRefusal(refused: IslandRefusal): string {
  switch (refused.refusal) {
    case 'over':
      return 'This hunt is over.';
    case 'question-open':
      return 'Answer the question first.';
    case 'no-question':
      return 'There is no question to answer.';
    case 'guardian-stays':
      return 'There is no way round the guardian.';
    case 'off-map':
      return `${DIRECTION_NAMES[refused.direction]} is off the edge of the map. No turn was used.`;
    case 'blocked':
      return `The ${refused.by} blocks the way ${DIRECTION_NAMES[refused.direction]}. No turn was used.`;
  }
}

export function describeArrival(view: View, name: string): string {
  return sentences([
    `${name} is at ${squareName(view.player, view.size)}.`,
    describeSightings(view, view.seen),
  ]);
}

function describeSightings(view: View, squares: Point[]): string {
  return view.obstacles
    .filter(({ at, solved }) => !solved && hasPoint(squares, at))
    .map(({ at, name }) => `${capitalised(name)} at ${squareName(at, view.size)}.`)
    .join(' ');
}
