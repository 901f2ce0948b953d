import type { ReactElement } from 'react';
import { packIdIn, PACKS } from '../../../classroom/rules/pack';
import { listDocuments } from '../../../logbook/documents';
import { listAt } from '../../../logbook/rules/lists';
import type { Item } from '../../../questions/own/item';
import { idsOf } from '../../../questions/own/posing';
import { isDue, type Schedule } from '../../../questions/python/schedule';
import { readPackSchedule } from '../../../questions/scheduling';
import { Button, LinkButton } from '../../../ui/Button';
import { LESSONS } from '../rules/record';
import { showLesson } from '../store';
import { beginStudy } from '../study';
import LessonTable from './LessonTable';
import { StartButton } from './StartButton';
import { useDaily } from './useDaily';

function describeProgress(items: Item[], schedule: Schedule): string {
  const ids = [...new Set(idsOf(items))];
  const learnt = ids.filter((id) => schedule.memories.get(id)?.isMissed === false).length;
  return `${learnt} of ${ids.length} learnt, ${ids.filter((id) => isDue(schedule, { id })).length} due today`;
}

function Packs({ only }: { only: string | null }): ReactElement | null {
  const found = useDaily(async (reader, today) => ({
    packs: (await listDocuments(reader, PACKS)).filter(({ items }) => items.length > 0),
    schedule: await readPackSchedule(reader, today),
    unfinished: (await reader.list(LESSONS, listAt('study'), 20)).filter(
      ({ record }) => !record.result && record.moves,
    ),
  }));
  if (!found) return null;
  const packs = found.packs.filter((pack) => !only || pack.id === packIdIn(only));
  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3 p-3">
      <h1 className="text-3xl">Study your own packs</h1>
      <p>
        A pack is your own questions or flash cards, on any subject. Each lesson asks up to ten: what is due,
        and then what is new.
      </p>
      <ul aria-label="Packs" className="grid grid-cols-1 gap-2 empty:hidden">
        {packs.map((pack) => {
          const begun = found.unfinished.find(({ record }) => record.pack!.id === pack.id);
          return (
            <li key={pack.id} className="card flex flex-wrap items-center gap-2 p-3">
              <div className="min-w-0 grow basis-full sm:basis-48">
                <h2 className="text-xl wrap-anywhere">{pack.title}</h2>
                <p className="text-sm text-faded">{describeProgress(pack.items, found.schedule)}</p>
              </div>
              {begun ? (
                <Button primary onClick={() => showLesson(begun)}>
                  Resume lesson
                </Button>
              ) : (
                <StartButton start={(signal) => beginStudy(pack.id, signal)} primary>
                  Start lesson
                </StartButton>
              )}
              <LinkButton to={`/teach?pack=${pack.id}`}>Edit</LinkButton>
            </li>
          );
        })}
      </ul>
      <LinkButton to="/teach" primary={packs.length === 0} className="justify-self-start">
        Make a pack
      </LinkButton>
    </div>
  );
}

export default function StudyPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  return fields.has('lesson') ? <LessonTable place="study" /> : <Packs only={fields.get('pack')} />;
}
