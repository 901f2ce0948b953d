import type { ReactElement } from 'react';
import { TWO_STARS_UNDER } from '../rules/score';
import { Instructions } from './Instructions';

export default function Help(): ReactElement {
  return (
    <>
      <Instructions />
      <p className="mt-2 border-t border-rule pt-2 text-[0.9375rem] leading-snug roomy:text-base">
        <b>Stars</b> are for decisions, not luck. Each move is set beside the best, given what you could see.
        Give away under half a turn in all, with no hints, for three, or under {TWO_STARS_UNDER} for two.{' '}
        <b>Par</b> is the turns that the Navigator, who sees only what you see, takes on your map.
      </p>
    </>
  );
}
