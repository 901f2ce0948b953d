import { type ReactElement, useState } from 'react';
import { Shelves } from '../classroom/ui/Shelves';
import { Reader } from '../logbook/reader';
import type { Entry } from '../logbook/rules/kind';
import { believableTime } from '../logbook/rules/lists';
import type { Tally } from '../logbook/rules/tally';
import { pointTo } from '../logbook/runner';
import { readTally } from '../logbook/tallies';
import { GameLine } from '../logbook/ui/PastGames';
import type { Section } from '../logbook/ui/section';
import { useLogbook } from '../logbook/ui/useLogbook';
import { Button, LinkButton } from '../ui/Button';
import { GAMES } from './games';

const UNFINISHED_SHOWN = 6;

async function readLogbook(
  reader: Reader,
  shown: number,
): Promise<{ section: Section; tally: Tally; open: Entry[] }[]> {
  return Promise.all(
    GAMES.map(async (game) => {
      const { SECTION: section } = await game.section();
      const [tally, open] = await Promise.all([
        readTally(reader, section.kind),
        reader.list(section.kind, 'open', shown + 1),
      ]);
      return { section, tally, open };
    }),
  );
}

interface UnfinishedProps {
  section: Section;
  entry: Entry;
  isLatest: boolean;
}

function Unfinished({ section, entry, isLatest }: UnfinishedProps): ReactElement {
  const { title, standing, address } = section.describe(entry.record);
  function resume(): void {
    pointTo(section.kind, entry);
    location.hash = address;
  }
  return (
    <GameLine
      heading={title}
      detail={standing}
      record={entry.record}
      action="Resume"
      primary={isLatest}
      onAct={resume}
    />
  );
}

export default function LogbookPage(): ReactElement | null {
  const [shown, setShown] = useState(UNFINISHED_SHOWN);
  const games = useLogbook(shown, (reader) => readLogbook(reader, shown));
  const [now] = useState(Date.now);
  if (!games) return null;
  const unfinished = games
    .flatMap(({ section, open }) => open.map((entry) => ({ section, entry })))
    .toSorted((a, b) => believableTime(b.entry.record, now) - believableTime(a.entry.record, now));

  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-4 p-3">
      <h1 className="text-3xl">Logbook</h1>
      {unfinished.length > 0 && (
        <section>
          <h2 className="mb-1 text-xl">Games to resume</h2>
          <div className="card border-accent px-3 py-1">
            <ul aria-label="Games to resume">
              {unfinished.slice(0, shown).map((game, index) => (
                <Unfinished key={game.entry.key} {...game} isLatest={index === 0} />
              ))}
            </ul>
            {unfinished.length > shown && (
              <Button className="my-1 w-full" onClick={() => setShown(shown * 3)}>
                Show more
              </Button>
            )}
          </div>
        </section>
      )}
      {unfinished.length === 0 && !games.some(({ tally }) => tally.finished) && (
        <div className="card grid justify-items-center gap-3 border-dashed p-6 text-center">
          <p className="font-serif text-lg italic">
            No game finished yet. Your results and streaks will be kept here.
          </p>
          <LinkButton to="/play" primary>
            Pick a game
          </LinkButton>
        </div>
      )}
      {games.map(({ section: { kind, Always, Results }, tally }, index) => (
        <section
          key={kind.name}
          className="hidden grid-cols-1 items-start gap-3 *:overflow-x-auto has-[>:not(h2)]:grid md:grid-cols-2"
        >
          <h2 className="col-span-full -mb-2 text-xl">{GAMES[index]!.title}</h2>
          {Always && <Always />}
          {Boolean(tally.finished) && <Results tally={tally} />}
        </section>
      ))}
      <Shelves heading="Classroom" />
    </div>
  );
}
