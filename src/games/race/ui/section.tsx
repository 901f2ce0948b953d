import type { ReactElement } from 'react';
import { plural } from '../../../core/words';
import { entryOf } from '../../../logbook/rules/keys';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { describeProgress, describeWin } from '../rules/narration';
import { RACE_ADDRESS, type RaceRecord, RACES, replayRace } from '../rules/record';
import { showRace } from '../store';

function Results(): ReactElement {
  return (
    <PastGames
      title="Past races"
      kind={RACES}
      describe={({ title, result }) => ({
        result: `${describeWin(result!.winners)}, with ${result!.gold} gold`,
        detail: `${title}, ${plural(result!.asked, 'question')}`,
      })}
      action="Podium"
      canOpen={(record) => replayRace(record) !== undefined}
      onOpen={(record) => showRace(entryOf(record))}
    />
  );
}

export const SECTION: Section<RaceRecord> = {
  kind: RACES,
  describe: (record) => ({
    title: `Treasure race: ${record.title}`,
    standing: describeProgress(replayRace(record)!),
    address: RACE_ADDRESS,
  }),
  Results,
};
