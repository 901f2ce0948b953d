import type { ReactElement } from 'react';
import { PACKS } from '../../../classroom/rules/records';
import { nameInAddress } from '../../../classroom/store';
import { logbook } from '../../../logbook/logbook';
import { listAt } from '../../../logbook/rules/kind';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { readWholeLog } from '../../../questions/log';
import type { Item } from '../../../questions/own/item';
import { idsOf } from '../../../questions/own/posing';
import { isDue, type Schedule, scheduleFrom } from '../../../questions/python/schedule';
import { LESSONS } from '../rules/record';
import { beginStudy, showLesson } from '../store';
import { LessonTable } from './LessonTable';
import { StartButton } from './StartButton';

function describeProgress(items: Item[], schedule: Schedule): string {
  const ids = [...new Set(idsOf(items))];
  const learnt = ids.filter((id) => schedule.memories.get(id)?.isMissed === false).length;
  return `${learnt} of ${ids.length} learnt, ${ids.filter((id) => isDue(schedule, { id })).length} due today`;
}

function Packs({ only }: { only: string | null }): ReactElement | null {
  const today = useToday();
  const found = useLogbook(today, async () => ({
    packs: (await logbook.list(PACKS, 'done')).filter(({ record }) => record.items.length > 0),
    schedule: scheduleFrom(await readWholeLog(), today),
    unfinished: (await logbook.list(LESSONS, listAt('study'), 20)).filter(
      ({ record }) => !record.result && record.moves,
    ),
  }));
  if (!found) return null;
  const packs = found.packs.filter((pack) => !only || nameInAddress(pack) === only);
  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3 p-3">
      <h1 className="text-3xl">Study your own packs</h1>
      <p>
        A pack is your own questions or flash cards, on any subject. Each lesson asks up to ten: what is due,
        and then what is new.
      </p>
      <ul aria-label="Packs" className="grid grid-cols-1 gap-2 empty:hidden">
        {packs.map((pack) => {
          const name = nameInAddress(pack);
          const begun = found.unfinished.find(({ record }) => record.pack!.name === name);
          return (
            <li key={pack.key} className="card flex flex-wrap items-center gap-2 p-3">
              <div className="min-w-0 grow basis-48">
                <h2 className="text-xl wrap-anywhere">{pack.record.title}</h2>
                <p className="text-sm text-faded">{describeProgress(pack.record.items, found.schedule)}</p>
              </div>
              {begun ? (
                <button type="button" className="button button-primary" onClick={() => showLesson(begun)}>
                  Resume lesson
                </button>
              ) : (
                <StartButton start={(signal) => beginStudy(name, signal)} className="button-primary">
                  Start lesson
                </StartButton>
              )}
              <a href={`#/teach?pack=${name}`} className="button">
                Edit
              </a>
            </li>
          );
        })}
      </ul>
      <a href="#/teach" className={`button justify-self-start ${packs.length === 0 ? 'button-primary' : ''}`}>
        Make a pack
      </a>
    </div>
  );
}

export default function StudyPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  return fields.has('lesson') ? <LessonTable place="study" /> : <Packs only={fields.get('pack')} />;
}
