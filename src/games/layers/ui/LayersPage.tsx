import { type ReactElement, useEffect, useState } from 'react';
import { Reader } from '../../../logbook/reader';
import { useGame } from '../../../logbook/ui/useGame';
import { recall, remember } from '../../../platform/tab-memory';
import { useUndisturbed } from '../../../platform/updates';
import { HelpButton } from '../../../ui/HelpButton';
import { useAnswer } from '../../../ui/useAnswer';
import {
  bestInShaft,
  bestOnLevel,
  canReplay,
  isRanked,
  replayOf,
  type RunRecord,
  tapeOf,
  THE_SHAFT,
} from '../rules/record';
import { bestIn, ghostOf, useLayers } from '../store';
import { ChallengeScreen } from './ChallengeScreen';
import { DailyShaft } from './DailyShaft';
import { Descent } from './Descent';
import { EndScreen } from './EndScreen';
import { Instructions } from './Instructions';
import { LevelScreen } from './LevelScreen';
import type { Company } from './painter';

function Playing({ record: opened }: { record: RunRecord }): ReactElement | null {
  const [{ record, tape, outsideChanges }] = useState(() => ({
    record: opened,
    tape: tapeOf(opened).advanceTo(opened.steps),
    outsideChanges: useLayers.getState().outsideChanges,
  }));
  const company = useAnswer(record.id, async (): Promise<Company> => {
    const [rival, best] = await Promise.all([
      ghostOf(new Reader(), record),
      bestIn(new Reader(), isRanked(record) ? bestOnLevel(record.lowestLevel) : bestInShaft(record)),
    ]);
    return {
      ghost: rival && { tape: replayOf({ ...record, ...rival }), name: rival.name },
      best: best?.floors,
    };
  });
  useUndisturbed(true);
  // A friend's link has left the address by now, so the result of its race outlives a reload.
  useEffect(() => remember('race', record.rival ? record.id : ''), [record]);

  function save(isLast: boolean): void {
    const { game, play, outsideChanges: now } = useLayers.getState();
    // This tape is out of date once another tab has moved the run on.
    if (game?.record.id === record.id && !game.record.ending && now === outsideChanges)
      play({ tape, isLast });
  }

  if (!company) return null;
  return (
    <>
      <h1 className="sr-only">999 Layers</h1>
      <Descent
        tape={tape}
        company={company}
        start={record.steps > 0 ? 'paused' : record.rival ? 'counting' : 'running'}
        fixedLevel={!isRanked(record)}
        note={record.ghost ? 'Ghost race, unranked' : record.day && !record.rival ? 'Daily shaft' : undefined}
        onSave={() => save(false)}
        onEnd={() => save(true)}
        tools={
          <HelpButton>
            <Instructions />
          </HelpButton>
        }
      />
    </>
  );
}

function Mine(): ReactElement | null {
  const game = useGame(useLayers, THE_SHAFT);
  const outsideChanges = useLayers((runner) => runner.outsideChanges);
  /** The run that this page has seen being played, whose end it therefore shows. */
  const [watched, setWatched] = useState(() => recall('race'));
  const [wantsLevels, setWantsLevels] = useState(false);
  const record = game?.record;
  if (record && !record.ending && watched !== record.id) setWatched(record.id);

  const isStranded = record && !record.ending && !canReplay(record);
  useEffect(() => {
    // A run begun under other rules cannot go on, so it ends with the score that it had.
    if (isStranded) useLayers.getState().play({ tape: tapeOf(record), isLast: true });
  }, [isStranded, record]);

  function showLevels(): void {
    remember('race', '');
    setWatched('');
    setWantsLevels(true);
  }

  if (game === undefined || isStranded) return null;
  if (record && !record.ending) return <Playing key={`${record.id} ${outsideChanges}`} record={record} />;
  if (record?.id === watched) return <EndScreen record={record} onLevels={showLevels} />;
  return <LevelScreen last={record} showsLevels={wantsLevels} />;
}

export default function LayersPage({ query }: { query: string }): ReactElement {
  const day = new URLSearchParams(query).get('daily');
  if (day !== null) return <DailyShaft day={day} />;
  return /(^|&)(by|run)\b/.test(query) ? <ChallengeScreen key={query} query={query} /> : <Mine />;
}
