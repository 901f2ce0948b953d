import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { capitalised, plural, quoted, sentences } from '../../core/words';
import type { Written } from '../../questions/forms/list';
import { isFromBank, type Item } from '../../questions/own/item';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { recallMends, rememberMends } from '../pasted';
import type { Decisions, Reading } from '../reading/reading';
import { type Mend, namesOf, rowsOf } from '../rules/mending';
import { tidyTitle } from '../rules/work';
import { ColumnPicker } from './ColumnPicker';
import { FormSettings } from './FormSettings';
import { ItemEditor } from './ItemEditor';
import { Keeping } from './Keeping';
import { QuestionList } from './QuestionList';
import { Remarks } from './Remarks';
import { UnreadRows } from './UnreadRows';

interface Props {
  reading: Reading;
  name?: string;
  decisions: Decisions;
  /** Whether a newer reading is on its way. */
  isStale: boolean;
  onDecide: (decisions: Decisions) => void;
  onClear: () => void;
}

export function Preview({ reading, name, decisions, isStale, onDecide, onClear }: Props): ReactElement {
  const { form, notes, doubts, table } = reading;
  const [mends, setMends] = useState(recallMends);
  const [settings, setSettings] = useState<Record<string, (item: Item) => Item>>({});
  const [edited, setEdited] = useState<{ place: number; item: Written }>();
  const rows = useMemo(() => rowsOf(reading, mends), [reading, mends]);
  const kept = useMemo(() => rows.filter(({ isIn }) => isIn), [rows]);
  const items = useMemo(() => kept.map(({ item }) => settings[item.form]?.(item) ?? item), [kept, settings]);
  const leftOut = rows.filter(({ isIn }) => !isIn);
  const wanting = leftOut.filter(({ wants }) => wants).length;
  const undescribed = items.flatMap((item, place) =>
    !isFromBank(item) && item.picture?.description === ''
      ? [`No. ${place + 1} has a picture with no description. Press its Edit to give one.`]
      : [],
  );

  function mend(place: number, change: Mend): void {
    const next = { ...mends, [namesOf(rows)[place]!]: change };
    setMends(next);
    rememberMends(next);
  }
  const isWaiting = Boolean(table?.isGuess) || doubts.some(({ topic }) => !decisions[topic]);
  const suggested = tidyTitle(
    reading.title ?? capitalised(name?.replace(/\.\w+$/, '').replace(/[_-]+/g, ' ') ?? ''),
    '',
  );

  const section = useRef<HTMLElement>(null);
  // A file's questions would be out of sight on a small screen. Someone who is typing is left where they are.
  useEffect(() => {
    if (name) section.current!.scrollIntoView();
  }, [name]);

  return (
    <section ref={section} aria-busy={isStale} className="grid scroll-mt-3 grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-x-3">
        <div role="status" className="grow basis-56">
          <h2 className="text-2xl">
            {table?.isGuess ? 'Which column is which?' : plural(items.length, 'question')}
          </h2>
          <p className="text-sm text-faded wrap-anywhere">
            {sentences([
              `${name ? quoted(name, 80) : 'This'} was read as ${form}.`,
              wanting > 0 && `${wanting} more will join them once you have answered below.`,
              leftOut.length > wanting && `${leftOut.length - wanting} left out.`,
              isWaiting && !table?.isGuess && 'Some rows wait for your answer below.',
            ])}
          </p>
        </div>
        <Button onClick={onClear}>Start over</Button>
      </div>
      {doubts.map(({ topic, question, choices }) => (
        <div key={topic} className="card border-2 border-accent p-3 [&_.button]:px-3">
          <Choice
            legend={question}
            options={Object.keys(choices)}
            value={decisions[topic] ?? ''}
            label={(choice) => choices[choice]!}
            onChange={(choice) => onDecide({ [topic]: choice })}
          />
        </div>
      ))}
      {items.length + wanting > 0 && (
        <Keeping
          items={items}
          waiting={wanting}
          suggested={suggested}
          isReady={items.length > 0 && !isWaiting && !isStale}
        />
      )}
      <FormSettings items={items} onChange={(change, each) => setSettings({ ...settings, [each]: change })} />
      {table && (
        <ColumnPicker
          key={String(table.samples)}
          table={table}
          onChoose={(columns) => onDecide({ columns })}
        />
      )}
      <UnreadRows
        rows={rows}
        onMend={mend}
        onEdit={(place) => setEdited({ place, item: rows[place]!.item as Written })}
      />
      <Remarks label="Worth a look" entries={[...notes, ...undescribed]}>
        {(note) => note}
      </Remarks>
      <QuestionList
        items={items}
        onChange={(place, item) => mend(rows.indexOf(kept[place]!), { draft: item })}
        actions={(item, number) =>
          !isFromBank(item) && (
            <Button
              aria-label={`Edit question ${number}`}
              onClick={() => setEdited({ place: rows.indexOf(kept[number - 1]!), item })}
            >
              Edit
            </Button>
          )
        }
      />
      {edited && (
        <ItemEditor
          item={edited.item}
          others={items.filter((other) => other !== edited.item)}
          onSave={(item) => {
            mend(edited.place, { draft: item });
            return true;
          }}
          onDismiss={() => setEdited(undefined)}
        />
      )}
    </section>
  );
}
