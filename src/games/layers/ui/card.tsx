import { plural } from '../../../core/words';
import { EXPLORER } from '../../../island/ui/map/pieces';
import type { Card } from '../../../logbook/ui/card';
import { bestInShaft, dealDaily, RUNS } from '../rules/record';

export const CARD: Card = {
  kind: RUNS,
  line: 'Drop down the mine before the roof catches you.',
  picture: (
    <g className="stroke-outline" strokeWidth="2.4">
      <path d="M-300-300h600v600h-600z" fill="#4a382a" />
      <circle r="78" cy="-4" className="fill-glow" stroke="none" opacity=".13" />
      <circle r="52" cy="-4" className="fill-glow" stroke="none" opacity=".2" />
      <path d={`M-200-300v206${'l10 20 10-20l9 14 11-14'.repeat(10)}v-206z`} className="fill-stone" />
      <path
        d="M-300-40h256v14h-256zM44-40h256v14H44zM-300 34h200v14h-200zM-44 34h344v14H-44z"
        className="fill-wood"
      />
      <path d="M-300 82H30v14h-330zM84 82h216v14H84z" className="fill-gold" />
      <path d="M66 12l8-10 8 10-8 10zM-22 66l6-8 6 8-6 8z" className="fill-ripple" strokeWidth="1.8" />
      <path d="M-14-62v14M2-66v16M18-60v12" className="stroke-bone" />
      <g transform="translate(2 -6) rotate(-10) scale(.95)">{EXPLORER}</g>
    </g>
  ),
  special: async (reader, today) => {
    const [best] = await reader.list(RUNS, bestInShaft(dealDaily(today)), 1);
    return {
      title: 'Daily shaft',
      detail: 'The same for everyone',
      address: `/layers?daily=${today}`,
      result: best && `✓ ${plural(best.record.floors, 'floor')}`,
    };
  },
};
