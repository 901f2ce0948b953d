import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
import { EXPLORER } from '../../../island/ui/map/pieces';
import { readTally } from '../../../logbook/tallies';
import type { Card } from '../../../logbook/ui/card';
import { gradeOn, kindOn } from '../rules/calendar';
import { CROSSINGS, triedOn } from '../rules/record';
import { LANDMARKS, PROVEN, QUICKSAND } from './map/pieces';

const LINES = range(-3, 2).map((line) => `M${line * 70 + 35}-200v400M-200 ${line * 70 + 35}h400`);

export const CARD: Card = {
  kind: CROSSINGS,
  line: 'Cross the island by logic alone. Never guess.',
  picture: (
    <>
      <path d="M-300-300h600v600h-600z" className="fill-land" />
      <path d="M35-105h210V105H105V-35H35zM-175-105h70v140h-70z" className="fill-fog" />
      <path d={LINES.join('')} className="stroke-outline" strokeWidth="1.5" opacity=".35" />
      <g transform="translate(-68 -68) scale(.7)">{LANDMARKS.palms}</g>
      <g transform="translate(0 -68) scale(.72)">{QUICKSAND}</g>
      <g transform="translate(-68 68) scale(.72)">{QUICKSAND}</g>
      <g transform="translate(68 68) scale(.72)">{QUICKSAND}</g>
      <g transform="translate(68 0) scale(.75)">{PROVEN.firm}</g>
      <path d="M0 110V40" className="stroke-accent" strokeWidth="4" strokeDasharray="1 9" />
      <text x="70" y="-52" textAnchor="middle" fontSize="48" className="fill-faded font-serif font-bold">
        ?
      </text>
      {EXPLORER}
    </>
  ),
  special: async (reader, today) => {
    const tally = await readTally(reader, CROSSINGS);
    return {
      title: 'Today’s daily',
      detail: `${kindOn(today).name} · ${capitalised(gradeOn(today))}`,
      address: `/daily?date=${today}`,
      result: tally[triedOn(today, true)] ? '✓ Solved' : tally[triedOn(today, false)] ? 'Played' : undefined,
    };
  },
};
