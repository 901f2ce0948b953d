import type { ReactElement } from 'react';
import type { Attempt } from '../../../questions/rules/attempt';
import type { Judged } from '../../../questions/rules/question';
import { inked } from '../../ui/map/pieces';
import type { Scene, SceneProps } from '../../ui/scene';

const PINS = [1, 2, 3, 4, 5];

function Lock({ misses, isSolved }: SceneProps): ReactElement {
  const chain = 'M-150-18q55 26 118 6M150-18q-55 26-118 6';
  return inked(
    <>
      <g className={isSolved ? 'animate-fall-away opacity-0 [--delay:200ms]' : ''} fill="none">
        <path d={chain} strokeWidth="12" strokeDasharray="9 15" />
        <path d={chain} strokeWidth="6.5" strokeDasharray="9 15" className="stroke-stone" />
        <path d={chain} />
      </g>
      <path
        d="M-24 0v-22a24 24 0 0 1 48 0V0H13v-22a13 13 0 0 0-26 0V0z"
        className={`fill-stone ${isSolved ? 'origin-bottom-right animate-spring [transform-box:fill-box]' : ''}`}
      />
      <path d="M-40-12h80q5 32-7 58h-66q-12-26-7-58z" className="fill-gold" />
      <path d="M-32-4v.1M32-4v.1M-28 38v.1M28 38v.1" strokeWidth="5" />
      <path
        d="M0 3a8 8 0 0 1 4 15l3 14H-7l3-14a8 8 0 0 1 4-15z"
        className={isSolved ? 'fill-glow' : 'fill-outline'}
      />
      <path
        d={['M-27 8l9 9m-12-2l6 6', 'M28 12l-10 9m11-1l-6 6'].slice(0, misses).join('')}
        strokeWidth="2"
      />
    </>,
  );
}

interface PinsProps {
  answers: Judged[];
  onAnswer: (attempt: Attempt) => void;
}

function Pins({ answers, onAnswer }: PinsProps): ReactElement {
  const isRuledOut = (pin: number): boolean =>
    answers.some(
      ({ attempt, verdict }) =>
        (verdict === 'higher' && pin <= Number(attempt)) || (verdict === 'lower' && pin >= Number(attempt)),
    );
  return (
    <div
      role="group"
      aria-label="Pins"
      className="mb-2 flex h-[58px] items-end justify-center gap-[6px] border-b-6 border-faded"
    >
      {PINS.map((pin) => (
        <button
          key={pin}
          type="button"
          aria-label={`Pin ${pin}`}
          // It stays in place when ruled out, so that the second half of a double tap finds nothing to press.
          aria-disabled={isRuledOut(pin)}
          className="h-[52px] w-[48px] cursor-pointer rounded-t-full border-2 border-b-0 border-outline bg-gold font-serif text-[24px] font-bold text-outline transition-[height] hover:bg-glow aria-disabled:h-[44px] aria-disabled:cursor-default aria-disabled:bg-stone aria-disabled:line-through aria-disabled:opacity-45"
          onClick={() => isRuledOut(pin) || onAnswer(pin)}
        >
          {pin}
        </button>
      ))}
    </div>
  );
}

export const NUMBER_SCENE: Scene = {
  title: 'The five-pin lock',
  Drawing: Lock,
  story: [
    'One pin opens it. A miss says higher or lower.',
    'It rattles, and holds.',
    'The spring is nearly spent.',
  ],
  Controls: Pins,
};
