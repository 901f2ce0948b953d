import type { Card } from '../../../logbook/ui/card';
import { puzzleAddress, readProgress } from '../puzzle-store';
import { puzzleOn, THEMES } from '../rules/ladder';
import type { Side } from '../rules/position';
import { MATCHES } from '../rules/record';
import { Vessel } from './Vessel';

const PIECES: [side: Side, size: number, place: string][] = [
  ['mugs', 5, 'translate(-64 52)'],
  ['cups', 4, 'translate(0 52)'],
  ['mugs', 7, 'translate(64 52)'],
  ['cups', 3, 'translate(-64 -6)'],
  ['mugs', 2, 'translate(58 -34) rotate(38)'],
  ['cups', 8, 'translate(0 -34)'],
];

export const CARD: Card = {
  kind: MATCHES,
  line: 'Three in a row, where big knocks out small.',
  picture: (
    <>
      <path d="M-300-300h600v600h-600z" className="fill-shade" />
      <path
        d="M-160-200v290M-96-200v290M-32-200v290M32-200v290M96-200v290M160-200v290"
        className="stroke-wood"
        strokeWidth="3"
        opacity=".6"
      />
      <path d="M-300 84h600v200h-600z" className="fill-wood stroke-outline" strokeWidth="2.4" />
      <path d="M-14-92v16M0-98v20M14-92v16M32-4l9 5M36-14l9-1" className="stroke-ink" strokeWidth="2.4" />
      {PIECES.map(([side, size, place]) => (
        <g key={place} transform={`${place} scale(.72)`}>
          <Vessel piece={{ side, size }} largest={8} />
        </g>
      ))}
    </>
  ),
  special: async (reader, today) => {
    const { text, theme } = puzzleOn(today);
    const { solved, tried } = await readProgress(reader);
    return {
      title: 'Puzzle of the day',
      detail: THEMES[theme],
      address: puzzleAddress(text),
      result: solved.has(text) ? '✓ Solved' : tried.has(text) ? 'Tried' : undefined,
    };
  },
};
