import type { ReactElement } from 'react';
import { LinkButton } from '../../../ui/Button';
import { describeIsle, kindOfIsle } from '../rules/days';
import { PLAIN } from '../rules/days/plain';
import { type Isle, nameOf } from '../rules/isle';
import { SignKey } from './signs/SignKey';

export function Instructions({ isle }: { isle: Isle }): ReactElement {
  const kind = kindOfIsle(isle);
  const here = location.hash.slice(1);
  const back = here.includes('?guide') ? '' : `&back=${encodeURIComponent(here)}`;
  return (
    <div className="grid gap-x-6 gap-y-2 text-[0.9375rem] leading-snug wide:grid-cols-2">
      <div className="space-y-2">
        <p>
          <b>{kind.name}.</b> {describeIsle(isle)} {!isle.hasLiar && 'The castaway’s notes are all true.'}
        </p>
        <p>
          Step into fog beside open ground only where the notes <b>prove</b> it firm. Any other step is a{' '}
          <b>slip</b>, whatever lies there, and the third ends your scored try. You never need to guess.
        </p>
        <SignKey isle={isle} />
      </div>
      <div className="space-y-2">
        <p>
          Choose a square of fog, then <b>Step</b> (or pause, and choose it again), or pencil it. Marks are
          never checked. <b>What if</b> gives you a second pencil, and <b>Wipe</b> clears it. Notes fade once
          your marks leave them no more to tell, unless you turn that off below them.
        </p>
        <p>
          The treasure is under firm ground, though never {nameOf(isle, isle.landing)}, where you land.{' '}
          <b>Cross off</b> where it cannot be, stand where the notes prove that it is, and <b>Dig</b>.
        </p>
        <p className="pointer-coarse:hidden">
          Arrows or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> walk and choose, and <kbd>Enter</kbd>{' '}
          steps. <kbd>Tab</kbd> into the map to choose far fog. <kbd>1</kbd> and <kbd>2</kbd> pencil,{' '}
          <kbd>3</kbd> crosses off, and a right click does either. <kbd>T</kbd> tries an idea or wipes it,{' '}
          {isle.hasLiar && (
            <>
              <kbd>F</kbd> marks a note false,{' '}
            </>
          )}
          <kbd>H</kbd> hints and <kbd>X</kbd> digs.
        </p>
        {kind !== PLAIN && kind.guide && (
          <LinkButton to={`/quicksand?guide=${kind.id}${back}`} className="w-full">
            Learn this kind: {kind.name}
          </LinkButton>
        )}
        <LinkButton to={`/quicksand?guide${back}`} className="w-full">
          Play the guided puzzle
        </LinkButton>
      </div>
    </div>
  );
}
