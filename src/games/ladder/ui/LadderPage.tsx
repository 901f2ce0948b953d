import { type ReactElement, useEffect } from 'react';
import { grouped } from '../../../core/words';
import type { Game } from '../../../island/rules/game';
import type { Island } from '../../../island/rules/island';
import { EXERCISES, idForExercise } from '../../../learn/programs/program';
import { sandbox } from '../../../learn/sandbox';
import { Bench } from '../../../learn/ui/Bench';
import { Task } from '../../../learn/ui/Task';
import { useKept } from '../../../learn/ui/useKept';
import { usePlayback } from '../../../learn/ui/usePlayback';
import { NAVIGATING } from '../../../learn/worlds/hunts';
import { pause } from '../../../platform/timing';
import { Button } from '../../../ui/Button';
import { openDetour } from '../../../ui/Detours';
import { useAnswer } from '../../../ui/useAnswer';
import { ReviewOfHunt } from '../../hunt/ui/public';
import { HELP, TASK } from '../rules/brief';
import { HUNTS, ladderIslands, scoreOf, statesOf, worstOf } from '../rules/ranking';
import { Ladder } from './Ladder';

const TITLE = 'Write a navigator';
const AT_A_TIME = 100;
const LIMITS = { budget: 500_000_000, mutedAfter: 200 };
const LONGEST_MS = 120_000;

/** A few hunts at a time, so that the page never stalls. */
async function inStretches<T>(work: (from: number, to: number) => T[]): Promise<T[]> {
  const all: T[] = [];
  for (; all.length < HUNTS; await pause()) all.push(...work(all.length, all.length + AT_A_TIME));
  return all;
}

function replay(islands: Island[], trails: string[]): Promise<Game[]> {
  return inStretches((from, to) =>
    islands.slice(from, to).map((island, place) => statesOf(island, trails[from + place] ?? '').at(-1)!),
  );
}

export default function LadderPage(): ReactElement | null {
  useEffect(() => void sandbox.wake().catch(() => undefined), []);
  const hunts = useAnswer(HUNTS, () => inStretches((from, to) => ladderIslands(from + 1, to)));
  const kept = useKept(EXERCISES, idForExercise('navigator'), { title: TITLE, code: HELP.start });
  const [playback, shown] = usePlayback();
  const trails = shown.ending?.kind === 'finished' ? (shown.report as string[]) : null;
  const games = useAnswer(trails, () => replay(hunts!, trails!));
  if (!kept || !hunts) return null;
  const score = games && scoreOf(games);
  const unplayed = games?.filter(({ outcome }) => !outcome).length;
  const strayed = games?.filter(({ outcome }) => outcome === 'gave-up').length;

  function reviewWorst(): void {
    const worst = worstOf(games!);
    const states = statesOf(hunts![worst]!, trails![worst] ?? '');
    openDetour((close) => <ReviewOfHunt id={`${worst} ${trails![worst]}`} states={states} onClose={close} />);
  }

  return (
    <Bench
      kept={kept}
      playback={playback}
      shown={shown}
      heading={
        <Task
          title={TITLE}
          place={{ name: 'Learn Python', address: '/learn' }}
          text={TASK}
          help={HELP}
          kept={kept}
        />
      }
      start={HELP.start}
      stage={<Ladder own={score} />}
      onRun={(code) =>
        playback.start({ code, call: NAVIGATING, seed: 1, setting: { hunts }, ...LIMITS }, LONGEST_MS)
      }
    >
      {score && (
        <div data-news className="mt-1 text-sm leading-snug roomy:text-base">
          <p role="status">
            <b>{`It won ${grouped(score.wins)} of ${grouped(HUNTS)} hunts.`}</b>
            {strayed ? ` It walked off the map in ${grouped(strayed)}.` : ''}
            {unplayed ? ` The program ended with ${grouped(unplayed)} still to play.` : ''}
          </p>
          {!unplayed && (
            <Button className="mt-1.5 text-sm" onClick={reviewWorst}>
              Review its worst game
            </Button>
          )}
        </div>
      )}
    </Bench>
  );
}
