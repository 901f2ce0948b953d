import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { Dialog } from '../../../ui/Dialog';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop } from '../engine-client';
import { describeVerdict } from '../engine/describe';
import { findTurningPoint } from '../engine/turning-point';
import type { Match } from '../rules/match';
import { makeCommand, parseDrop } from '../rules/notation';
import { SIDES } from '../rules/position';
import { Rack } from './Rack';

interface Props {
  match: Match;
  onTryAgain: (drops: number) => void;
  onDismiss: () => void;
}

export function ReviewDialog({ match, onTryAgain, onDismiss }: Props): ReactElement {
  const positions = match.positions.slice(0, match.made + 1);
  const people = SIDES.filter((side) => side !== match.computer?.side);
  const point = useAnswer(match, (signal) =>
    findTurningPoint(positions, people, (position) => bestDrop(position, signal)),
  );
  const played = point && parseDrop(match.line[point.index]!);

  return (
    <Dialog title="Review" wide={Boolean(point)} onDismiss={onDismiss}>
      <div className={`grid gap-x-5 gap-y-2 ${point ? 'wide:grid-cols-2' : ''}`}>
        {point && (
          <div inert className="grid h-64 place-items-center [container-type:size] roomy:h-84">
            <Rack
              position={positions[point.index]!}
              held={point.better.drop.size}
              aimed={point.better.drop.column}
              onColumn={() => undefined}
            />
          </div>
        )}
        <div aria-live="polite" className="space-y-2 self-center">
          {point === undefined && <p>Looking for the move that decided it…</p>}
          {point === null && (
            <p>
              The search found no move {match.computer ? 'of yours ' : ''}that threw a better result away.
            </p>
          )}
          {point && played && (
            <>
              <h3 className="text-lg text-accent">
                Move {point.index + 1} threw away the {point.better.verdict.value}
              </h3>
              <p>
                {capitalised(positions[point.index]!.turn)} played <b>{makeCommand(played)}</b>, which is{' '}
                {describeVerdict(point.played)}. Instead <b>{makeCommand(point.better.drop)}</b> was{' '}
                {describeVerdict(point.better.verdict)}.
              </p>
              <button
                type="button"
                className="button button-primary w-full"
                onClick={() => onTryAgain(point.index)}
              >
                Try again from there
              </button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
