import type { ReactElement, ReactNode } from 'react';
import { firstTap } from '../../../ui/first-tap';
import { goldenNotes } from '../rules/bearings';
import { couldLie } from '../rules/jottings';
import { has } from '../rules/squares';
import { LIE, PENCILLED, SHADING, SUPPOSED } from './map/pieces';
import type { Board } from './useBoard';

const PENCILS = [
  { as: 'sand', label: 'quicksand', short: 'Sand', key: '1' },
  { as: 'firm', label: 'firm', short: 'Firm', key: '2' },
] as const;

const MARKER =
  'button flex-col gap-0 px-0 text-xs leading-none aria-pressed:bg-gold/40 aria-pressed:text-ink';

function Mark({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-36 -36 72 72" aria-hidden="true" className="artwork size-5.5">
      {children}
    </svg>
  );
}

/** Where the player stands there may be a note to mark false, and once the treasure is spoken of, ground to cross off. */
function groundMarkers({ game, play, sight, pencils: { isCrossing, setCrossing } }: Board): ReactElement[] {
  const { player: square, accused } = game;
  const note = sight.notes.find(({ at }) => at === square)?.note;
  const canAccuse = note !== undefined && couldLie(sight.isle, note);
  const marker = (label: string, mark: ReactNode, isOn: boolean, onClick: () => void): ReactElement => (
    <button
      key={label}
      type="button"
      className={`${MARKER} grow basis-0`}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Mark>{mark}</Mark>
      {label}
    </button>
  );
  return [
    canAccuse &&
      marker('False', <g transform="scale(2)">{LIE}</g>, has(accused, square), () =>
        play({ kind: 'accuse', square }),
      ),
    (isCrossing || goldenNotes(sight) !== 0) &&
      marker(canAccuse ? 'Cross' : 'Cross off', SHADING, isCrossing, () => setCrossing(!isCrossing)),
  ].filter((button) => typeof button === 'object');
}

/** The pencil's two marks, unless no fog is chosen and there is something to do on open ground. */
export function Markers({ board }: { board: Board }): ReactNode {
  const { chosen } = board.footing;
  const { marks, mark, isSupposing } = board.pencils;
  const onGround = chosen === null ? groundMarkers(board) : [];
  if (onGround.length > 0) return onGround;
  return PENCILS.map(({ as, label, short, key }) => (
    <button
      key={as}
      type="button"
      className={`${MARKER} grow`}
      aria-label={`${isSupposing ? 'Suppose' : 'Pencil as'} ${label}`}
      aria-keyshortcuts={key}
      aria-pressed={chosen !== null && has(marks[as], chosen)}
      aria-disabled={chosen === null}
      onClick={() => mark(as, chosen)}
    >
      <Mark>{(isSupposing ? SUPPOSED : PENCILLED)[as]}</Mark>
      {short}
    </button>
  ));
}

export function SupposeButton({ board: { pencils } }: { board: Board }): ReactElement {
  return (
    <button
      type="button"
      className={`${MARKER} w-12 whitespace-nowrap roomy:w-14 ${pencils.isSupposing ? 'border-dashed border-[#1d5aa6] bg-[#dbe9f7] dark:border-[#9ccbff] dark:bg-[#1c3350]' : ''}`}
      aria-keyshortcuts="T"
      onClick={firstTap(pencils.swap)}
    >
      <Mark>{SUPPOSED.sand}</Mark>
      {pencils.isSupposing ? 'Wipe' : 'What if'}
    </button>
  );
}
