import { DIRECTION_NAMES } from '../../island/rules/grid';
import type { CommandName, CommandRefusal } from './commands';

export const USAGE: Record<CommandName, [example: string, meaning: string]> = {
  move: ['move("N")', 'Walks one square: `"N"`, `"E"`, `"S"` or `"W"`.'],
  look: [
    'look("N")',
    'Gives what is there: `"sand"`, `"water"`, `"cliff"`, `"coin"`, `"lock"`, `"gate"` or `"treasure"`. `look()` gives what is underfoot.',
  ],
  dig: ['dig()', 'Digs up the treasure underfoot.'],
  take: ['take()', 'Picks up the coin underfoot.'],
  where: [
    'where()',
    'Gives your square as `(x, y)`. The middle is `(0, 0)`; x grows to the east, and y to the north.',
  ],
  read: [
    'read()',
    'Gives what a gate asks, whether a lock wants `"higher"` or `"lower"` than your last try, or else the note in your pocket.',
  ],
  unlock: ['unlock(42)', 'Tries a number on the lock underfoot, and gives `True` if it opens.'],
  answer: [
    'answer(42)',
    'Answers the gate underfoot, and gives `True` if it opens. It allows three answers.',
  ],
};

const HELD: Partial<Record<string, string>> = {
  treasure: 'You were on the treasure, and tried to walk on. Stop there, and `dig()`.',
  lock: 'The lock holds you here until you `unlock` it.',
  gate: 'The gate holds you here until you `answer` it.',
};

export const WAYS = '`"N"`, `"E"`, `"S"` or `"W"`';

const LONGEST_SHOWN = 60;

/** As Python writes it. */
function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return JSON.stringify(value);
  if (value === null) return 'None';
  return `{${Object.entries(value)
    .map((pair) => pair.map(written).join(': '))
    .join(', ')}}`;
}

export function shown(value: unknown): string {
  if (value === undefined) return 'nothing';
  // A function arrives as its description.
  const uncalled =
    typeof value === 'string' && /^<(?:built-in |bound )?(?:function|method) (\S+?)[ >]/.exec(value);
  if (uncalled) return `\`${uncalled[1]}\` without its brackets`;
  const text = written(value);
  return `\`${text.slice(0, LONGEST_SHOWN)}${text.length > LONGEST_SHOWN ? '…' : ''}\``;
}

export function describeRefusal(refused: CommandRefusal): string {
  switch (refused.refusal) {
    case 'won':
      return 'You already have the treasure.';
    case 'out-of-turns':
      return 'The explorer is worn out with walking. Is it going to and fro, or round in circles?';
    case 'failed':
      return 'After three wrong answers, the gate has shut for good.';
    case 'jammed':
      return 'The lock has jammed, after too many tries.';
    case 'no-direction':
      return `\`${refused.name}\` needs a direction: ${WAYS}. It was given ${shown(refused.given)}.`;
    case 'wrong-answer':
      return `The gate is still shut. It asked ${shown(refused.asked)}, and ${shown(refused.answered)} was not the answer.`;
    case 'misused':
      return `\`${refused.name}\` is used like this: \`${USAGE[refused.name][0]}\`.`;
    case 'blocked':
      return `You cannot go ${DIRECTION_NAMES[refused.direction].toLowerCase()}: there is ${refused.by === 'cliff' ? 'a cliff' : 'water'} in the way.`;
    case 'held':
      return HELD[refused.thing]!;
    case 'opened':
      return `This ${refused.thing} is already open.`;
    case 'absent':
      return `There is no ${refused.thing} on this square.`;
  }
}
