import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import * as v from 'valibot';
import { capitalised, grouped, plural, quoted, sentences } from '../../core/words';
import { listDocuments } from '../../logbook/documents';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { remember } from '../../platform/tab-memory';
import { type Item, ItemSchema, type TermForm, withTermsAsked } from '../../questions/own/item';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import type { Decisions, Reading } from '../reading/reading';
import { MOST_IN_PACK, type Pack, PACKS } from '../rules/pack';
import { tidyTitle } from '../rules/work';
import { addToPack, createPack, packAddress } from '../store';
import { ColumnPicker } from './ColumnPicker';
import { TitleField } from './controls';
import { QuestionList } from './QuestionList';
import { SetWorkDialog } from './SetWorkDialog';
import { TermChoice } from './TermChoice';

interface Props {
  reading: Reading;
  name?: string;
  decisions: Decisions;
  /** Whether a newer reading is on its way. */
  isStale: boolean;
  onDecide: (decisions: Decisions) => void;
  onClear: () => void;
}

const REMARKS_SHOWN = 50;

function Remarks({ label, lines }: { label: string; lines: ReactNode[] }): ReactNode {
  const [shown, setShown] = useState(REMARKS_SHOWN);
  return (
    lines.length > 0 && (
      <section className="card p-3 text-sm">
        <h3 className="text-lg">{label}</h3>
        <ul aria-label={label} className="space-y-1 wrap-anywhere">
          {lines.slice(0, shown).map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        {lines.length > shown && (
          <button type="button" className="button mt-2" onClick={() => setShown(shown * 5)}>
            Show more
          </button>
        )}
      </section>
    )
  );
}

function Keeping({
  items,
  suggested,
  isReady,
}: {
  items: Item[];
  suggested: string;
  isReady: boolean;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [isSetting, setSetting] = useState(false);
  const [problem, setProblem] = useState('');
  const packs = useLogbook(null, (reader) => listDocuments(reader, PACKS)) ?? [];
  const title = tidyTitle(typed ?? suggested, 'My questions');
  const isKept = useRef(false);

  function keep(): string {
    remember('pasted', '');
    const same = (pack: Pack): boolean =>
      pack.title === title &&
      JSON.stringify(pack.items) === JSON.stringify(v.parse(v.array(ItemSchema), items));
    return packs.find(same)?.id ?? createPack(title, items);
  }
  async function save(into?: Pack): Promise<void> {
    if (!isReady || isKept.current) return;
    isKept.current = true;
    if (into && !(await addToPack(into.id, items))) {
      isKept.current = false;
      return setProblem(
        `That pack would have more than ${grouped(MOST_IN_PACK)} questions. Save these as a new one.`,
      );
    }
    remember('pasted', '');
    location.hash = packAddress(into?.id ?? keep());
  }

  return (
    <div className="flex flex-wrap items-end gap-2">
      <TitleField value={typed ?? suggested} onChange={setTyped} />
      <button
        type="button"
        className="button button-primary"
        aria-disabled={!isReady}
        onClick={() => setSetting(isReady)}
      >
        Set as work
      </button>
      <button type="button" className="button" aria-disabled={!isReady} onClick={() => void save()}>
        Save as a pack
      </button>
      {packs.length > 0 && (
        <AddToPack packs={packs} disabled={!isReady} onChoose={(pack) => void save(pack)} />
      )}
      {problem && (
        <p role="alert" className="w-full font-semibold text-accent">
          {problem}
        </p>
      )}
      {isSetting && (
        <SetWorkDialog pack={{ title, items }} onSet={keep} onDismiss={() => setSetting(false)} />
      )}
    </div>
  );
}

function AddToPack(props: {
  packs: Pack[];
  disabled: boolean;
  onChoose: (pack: Pack) => void;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button"
        aria-disabled={props.disabled}
        onClick={() => setOpen(!props.disabled)}
      >
        Add to a pack
      </button>
      {isOpen && (
        <Dialog title="Add to which pack?" onDismiss={() => setOpen(false)}>
          <div className="grid grid-cols-1 gap-1.5">
            {props.packs.map((pack) => (
              <button
                key={pack.id}
                type="button"
                className="button wrap-anywhere"
                onClick={() => {
                  setOpen(false);
                  props.onChoose(pack);
                }}
              >
                {pack.title}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Preview({ reading, name, decisions, isStale, onDecide, onClear }: Props): ReactElement {
  const { form, leftOut, notes, doubts, table } = reading;
  const [asked, setAsked] = useState<TermForm>();
  const items = useMemo(
    () => (asked ? withTermsAsked(reading.items, asked) : reading.items),
    [reading, asked],
  );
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
              leftOut.length > 0 && `${leftOut.length} left out.`,
              isWaiting && !table?.isGuess && 'Some rows wait for your answer below.',
            ])}
          </p>
        </div>
        <button type="button" className="button" onClick={onClear}>
          Start over
        </button>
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
      {items.length > 0 && <Keeping items={items} suggested={suggested} isReady={!isWaiting && !isStale} />}
      <TermChoice items={items} onChange={setAsked} />
      {table && (
        <ColumnPicker
          key={String(table.samples)}
          table={table}
          onChoose={(columns) => onDecide({ columns })}
        />
      )}
      <Remarks
        label="Left out"
        lines={leftOut.map(({ at, text, cause }) => (
          <>
            <b>{at}:</b> {cause} <span className="text-faded">{text}</span>
          </>
        ))}
      />
      <Remarks label="Worth a look" lines={notes} />
      <QuestionList items={items} />
    </section>
  );
}
