import type { ReactElement } from 'react';
import { derived, type Live, useLive, usePainted } from '../../ui/live';

const RUNNING_LOW = 5;

export function TurnCounter({ left, of }: { left: Live<number>; of: number }): ReactElement {
  const total = useLive(derived(left, (turns) => Math.max(of, turns)));
  const words = usePainted(left, (line: HTMLParagraphElement, turns) => {
    line.textContent = `Turns left: ${turns}`;
    line.classList.toggle('text-accent', turns <= RUNNING_LOW);
  });
  const spent = usePainted(
    derived(left, (turns) => `${(100 * turns) / total}%`),
    (veil: HTMLDivElement, shift) => (veil.style.translate = shift),
  );
  return (
    <div className="mr-1 grow font-serif text-xl font-bold roomy:text-2xl">
      <p ref={words} className="h-7 min-w-[6.4em] leading-7 whitespace-nowrap [contain:size_layout]" />
      <div
        className="h-2 max-w-52 bg-[linear-gradient(90deg,var(--color-accent)_80%,transparent_0)] [contain:strict]"
        style={{ backgroundSize: `${100 / total}%` }}
      >
        <div ref={spent} className="h-full bg-paper/80" />
      </div>
    </div>
  );
}
