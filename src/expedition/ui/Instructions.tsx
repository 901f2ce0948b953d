import type { ReactElement } from 'react';
import { capitalised } from '../../core/words';
import { Emblem } from '../../ui/Emblem';
import { POINTS_PER_TREASURE } from '../rules/expedition';
import { ITEMS, WARES } from '../rules/items';
import { ITEM_PIECES } from './pieces';

export function Instructions(): ReactElement {
  return (
    <div className="grid gap-x-6 gap-y-2 text-[0.9375rem] leading-snug wide:grid-cols-2">
      <div className="space-y-2">
        <p>
          Five hunts, with water and cliffs in the way and coarser clues to combine. A clue counts its steps
          straight across both.
        </p>
        <p>
          <b>Turns saved are your money and your score</b>, and each treasure adds {POINTS_PER_TREASURE}{' '}
          points. The first failure costs the spare boat; the second ends the expedition.
        </p>
      </div>
      <ul className="space-y-1 text-sm leading-tight">
        {ITEMS.map((item) => (
          <li key={item} className="flex items-center gap-2">
            <Emblem className="size-9">{ITEM_PIECES[item]}</Emblem>
            <span>
              <b>{capitalised(WARES[item].name)}.</b> {WARES[item].effect}.
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
