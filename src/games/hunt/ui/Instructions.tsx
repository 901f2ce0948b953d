import type { ReactElement } from 'react';
import { COMMON_VIEWS } from '../../../island/obstacles/views';
import { Emblem } from '../../../ui/Emblem';
import { HUNT_TURNS } from '../rules/classic';

const OBSTACLES = [
  { kind: 'number', title: 'Guess 1 to 5', clue: 'gives distance' },
  { kind: 'arithmetic', title: 'Do a sum', clue: 'gives distance' },
  { kind: 'python', title: 'Python quiz', clue: 'gives direction' },
] as const;

export function Instructions(): ReactElement {
  return (
    <div className="grid gap-x-6 gap-y-2.5 text-[0.9375rem] leading-snug wide:grid-cols-2 roomy:text-base">
      <div className="space-y-2">
        <p>
          Treasure is buried somewhere under the fog. Step on it within <b>{HUNT_TURNS} turns</b> and answer
          its guardian to win. A <b className="text-accent">×</b> marks each square where it could still be.
        </p>
        <p>
          Each step is a turn. Move with <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>, the arrow keys
          or buttons, a swipe, or a tap on the next square.
        </p>
      </div>
      <div className="space-y-2">
        <p>
          Obstacles give <b>clues</b>, so seek them out. Each allows three attempts; a third miss ends the
          game.
        </p>
        <ul className="grid grid-cols-3 text-center text-xs">
          {OBSTACLES.map(({ kind, title, clue }) => (
            <li key={kind}>
              <Emblem className="mx-auto size-12 roomy:size-16">{COMMON_VIEWS[kind].piece}</Emblem>
              <b className="block text-sm">{title}</b>
              {clue}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
