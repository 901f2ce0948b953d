import { TERRAIN_PIECES } from '../../../island/ui/map/terrain';
import type { Card } from '../../../logbook/ui/card';
import { EXPEDITIONS, triesAt } from '../rules/record';
import { addressOfVoyage, weekOf } from '../rules/week';
import { SHIP } from './pieces';

export const CARD: Card = {
  kind: EXPEDITIONS,
  line: 'Five islands, a rising tide and a lamp to light.',
  picture: (
    <>
      <path d="M-300-300h600V8h-600z" className="fill-shallows" />
      <path d="M48-56l-348-90v150zM48-56l252-50v90z" className="fill-gold" opacity=".45" />
      <path
        d="M-150 8q28-26 62 0zM-6 16q50-36 124 0z"
        className="fill-land stroke-outline"
        strokeWidth="2.4"
      />
      <g transform="translate(48 -28)">{TERRAIN_PIECES.lighthouse}</g>
      <circle cx="48" cy="-56" r="5" className="fill-gold" />
      <g transform="translate(-36 30) rotate(-4) scale(1.35)">{SHIP}</g>
      <path
        d="M-110 76q10-9 20 0t20 0t20 0t20 0t20 0t20 0M40 48q8-7 16 0t16 0t16 0M46 84q8-7 16 0t16 0"
        className="fill-none stroke-ripple"
        strokeWidth="4"
      />
    </>
  ),
  special: async (reader, today) => {
    const [scored] = await reader.list(EXPEDITIONS, triesAt(weekOf(today)), 1);
    return {
      title: 'Voyage of the week',
      detail: 'A new one each Monday',
      address: addressOfVoyage(weekOf(today)),
      result: scored && `✓ ${scored.record.result!.score} gold`,
    };
  },
};
