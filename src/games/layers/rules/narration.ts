import { plural, sentences } from '../../../core/words';
import { leadOver, type Rival, type RunRecord } from './record';

export function describeRun({ floors, presses }: Pick<Rival, 'floors' | 'presses'>): string {
  return `${plural(floors, 'floor')}, ${plural(presses, 'key press', 'key presses')}`;
}

export function headlineOf(record: RunRecord): string {
  if (record.rival) {
    const lead = leadOver(record, record.rival);
    return lead > 0
      ? `You beat ${record.rival.name}!`
      : lead < 0
        ? `${record.rival.name} wins`
        : 'A dead heat';
  }
  return record.ending === 'won' ? 'You reached the bottom!' : 'Game over';
}

/** `table` is the best runs that it stands among: on its level, or else in its shaft. */
export function describeStanding(record: RunRecord, table: RunRecord[], ghost?: Rival): string {
  const cause = { caught: 'The roof caught you.', won: 'You win!', quit: 'You ended the run.' }[
    record.ending ?? 'quit'
  ];
  if (ghost)
    return sentences([
      cause,
      record.ghost && 'A race is not ranked.',
      `${record.rival ? ghost.name : 'The ghost'} reached floor ${ghost.floors}, with ${plural(ghost.presses, 'press', 'presses')}.`,
      record.rival && 'Share sends your run back.',
    ]);
  const place = table.findIndex(({ id }) => id === record.id) + 1;
  return sentences([
    cause,
    record.lowestLevel !== record.lastLevel &&
      `Ranked on level ${record.lowestLevel}, the lowest that you used.`,
    record.floors > 0 &&
      (place === 1
        ? record.day
          ? 'Your best in this daily shaft!'
          : 'A new best!'
        : place > 0
          ? `Place ${place}.`
          : 'Not in the top five.'),
  ]);
}
