import type { ReactElement, ReactNode } from 'react';
import { ASSIGNMENTS } from '../../../classroom/rules/assignment';
import { packIdIn, PACKS } from '../../../classroom/rules/pack';
import { Page } from '../../../classroom/ui/Page';
import { findDocument } from '../../../logbook/documents';
import { GameLine } from '../../../logbook/ui/PastGames';
import { useGame } from '../../../logbook/ui/useGame';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { LinkButton } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { describeProgress } from '../rules/narration';
import { PLACE, RACES, replayRace } from '../rules/record';
import { showRace, useRace } from '../store';
import { SetUp } from './SetUp';
import { Stage } from './Stage';

const UNFINISHED_SHOWN = 3;

const ABOUT = (
  <p className="max-w-3xl">
    A game for the whole room, on one screen. Teams write their answers and hold them up, and you enter them.
    Right answers earn steps and clues, and the teams work out where the treasure is.
  </p>
);

const TO_CLASSROOM: [string, string] = ['Classroom', '/teach'];

function Unfinished(): ReactNode {
  const entries = useLogbook(null, (reader) => reader.list(RACES, 'open', UNFINISHED_SHOWN));
  if (!entries?.length) return null;
  return (
    <ul aria-label="Races to resume" className="card max-w-3xl border-accent px-3 py-1 wrap-anywhere">
      {entries.map((entry) => (
        <GameLine
          key={entry.key}
          heading={entry.record.title}
          detail={describeProgress(replayRace(entry.record)!)}
          record={entry.record}
          action="Resume"
          onAct={() => showRace(entry)}
        />
      ))}
    </ul>
  );
}

function Welcome(): ReactElement {
  return (
    <Page title="Treasure race" kind="Present">
      {ABOUT}
      <Unfinished />
      <p>Open a pack or an assignment in the classroom, and press Present.</p>
      <LinkButton to="/teach" primary className="justify-self-start">
        Classroom
      </LinkButton>
    </Page>
  );
}

function FromClassroom({ pack, set }: { pack: string | null; set: string | null }): ReactNode {
  const source = useLogbook(null, async (reader) =>
    pack ? findDocument(reader, PACKS, packIdIn(pack)) : findDocument(reader, ASSIGNMENTS, set!),
  );
  const noun = pack ? 'pack' : 'assignment';
  if (source === undefined) return null;
  if (!source)
    return (
      <DeadEnd
        title={`No such ${noun} here`}
        reason="It was deleted, or is kept by another person or in another browser."
        way={TO_CLASSROOM}
      />
    );
  if (source.items.length === 0)
    return (
      <DeadEnd
        title="Nothing to ask"
        reason={`A race needs questions, and this ${noun} has none.`}
        way={TO_CLASSROOM}
      />
    );
  return (
    <Page title={source.title} kind="Treasure race">
      {ABOUT}
      <Unfinished />
      <SetUp title={source.title} items={source.items} language={source.language} />
    </Page>
  );
}

function AtRace(): ReactNode {
  const game = useGame(useRace, PLACE);
  if (game === undefined) return null;
  return game ? <Stage key={game.key} game={game} /> : <Welcome />;
}

export default function PresentPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  const [pack, set] = [fields.get('pack'), fields.get('set')];
  if (fields.has('race')) return <AtRace />;
  return pack || set ? <FromClassroom key={query} pack={pack} set={set} /> : <Welcome />;
}
