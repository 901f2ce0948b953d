import type { ReactElement } from 'react';
import { THREE_STARS_UNDER, TWO_STARS_UNDER } from '../rules/score';
import { Instructions } from './Instructions';

export default function Help(): ReactElement {
  return (
    <>
      <Instructions />
      <p className="mt-2 border-t border-rule pt-2 text-[0.9375rem] leading-snug roomy:text-base">
        <b>Stars</b> are for decisions, not luck. Review shows the turns that each move could be expected to
        cost. A total under {THREE_STARS_UNDER}, with no hints, earns three stars, and under {TWO_STARS_UNDER}{' '}
        earns two. <b>Par</b> is the turns that the game’s own player, the Navigator, takes on your map.
      </p>
    </>
  );
}
