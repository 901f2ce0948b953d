import { type ReactElement, useDeferredValue, useState } from 'react';
import * as v from 'valibot';
import { plural } from '../../core/words';
import type { Entry } from '../../logbook/rules/kind';
import { replaceAddress } from '../../platform/address';
import { type Item, ItemSchema, withTermsAsked } from '../../questions/own/item';
import { Bar } from '../../ui/Bar';
import { Dialog } from '../../ui/Dialog';
import { packCsv } from '../rules/csv';
import { type PackRecord, PACKS } from '../rules/records';
import { tidyTitle } from '../rules/work';
import { createPack, editPack, nameInAddress, remove } from '../store';
import { BankPicker } from './BankPicker';
import { DeleteButton, saveAs, TitleField } from './controls';
import { ItemEditor } from './ItemEditor';
import { Page } from './Page';
import { QuestionList } from './QuestionList';
import { SetWorkDialog } from './SetWorkDialog';
import { TermChoice } from './TermChoice';

function textOf(item: Item): string {
  return JSON.stringify(v.parse(ItemSchema, item));
}

/** Found by what it says, since another tab may have moved it. One that has gone is added again. */
function replacing(items: Item[], old: Item | undefined, next: Item[], near: number): Item[] {
  const wanted = old && textOf(old);
  const place =
    items[near] && textOf(items[near]) === wanted ? near : items.findIndex((item) => textOf(item) === wanted);
  return place < 0 ? [...items, ...next] : items.toSpliced(place, 1, ...next);
}

function Rename({
  title,
  onName,
  onDismiss,
}: {
  title: string;
  onName: (title: string) => void;
  onDismiss: () => void;
}): ReactElement {
  const [typed, setTyped] = useState(title);
  return (
    <Dialog title="Name the pack" onDismiss={onDismiss}>
      <form
        className="flex flex-wrap items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onName(tidyTitle(typed, title || 'My questions'));
        }}
      >
        <TitleField value={typed} onChange={setTyped} />
        <button type="submit" className="button button-primary">
          Save
        </button>
      </form>
    </Dialog>
  );
}

export function NewPack(): ReactElement {
  return (
    <Page title="A new pack" kind="Pack">
      <Rename
        title=""
        onName={(title) => replaceAddress(`/teach?pack=${nameInAddress(createPack(title, []))}`)}
        onDismiss={() => replaceAddress('/teach')}
      />
    </Page>
  );
}

type Opened = 'set' | 'rename' | 'bank' | { item?: Item; place: number } | null;

export function PackPage({ pack }: { pack: Entry<PackRecord> }): ReactElement {
  const { title, items } = pack.record;
  const [opened, open] = useState<Opened>(null);
  const [search, setSearch] = useState('');
  const [removed, setRemoved] = useState<{ item: Item; place: number }>();
  const close = (): void => open(null);
  const change = (edit: (items: Item[]) => Item[]): Promise<boolean> =>
    editPack(pack, (stored) => ({ items: edit(stored.items) }));
  const sought = useDeferredValue(search.trim().toLowerCase());
  const places = sought
    ? items.flatMap((item, place) =>
        Object.values(item).slice(1).join(' ').toLowerCase().includes(sought) ? [place] : [],
      )
    : undefined;
  const isEmpty = items.length === 0;

  const actions = (item: Item, number: number): ReactElement => (
    <>
      {item.form !== 'python' && (
        <button
          type="button"
          className="button"
          aria-label={`Edit question ${number}`}
          onClick={() => open({ item, place: number - 1 })}
        >
          Edit
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-label={`Remove question ${number}`}
        // The second half of a double tap would remove the one that has slid under it.
        onClick={({ detail }) => {
          if (detail > 1) return;
          setRemoved({ item, place: number - 1 });
          void change((all) => replacing(all, item, [], number - 1));
        }}
      >
        Remove
      </button>
    </>
  );

  return (
    <Page title={title} kind="Pack">
      <div className="flex flex-wrap gap-2">
        <button
          type="button"
          className="button button-primary"
          disabled={isEmpty}
          onClick={() => open('set')}
        >
          Set as work
        </button>
        {!isEmpty && (
          <a href={`#/study?pack=${nameInAddress(pack)}`} className="button">
            Study
          </a>
        )}
        <button
          type="button"
          className="button"
          disabled={isEmpty}
          onClick={() => saveAs(title, '.csv', packCsv(items))}
        >
          Export CSV
        </button>
        <button type="button" className="button" onClick={() => open('rename')}>
          Rename
        </button>
        <DeleteButton
          label="Delete"
          title="Delete this pack?"
          onDelete={() => remove(PACKS, [pack]).then(() => replaceAddress('/teach'))}
        >
          Work that was set from it still opens, and backups that have it keep it.
        </DeleteButton>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-2xl">{plural(items.length, 'question')}</h2>
        <button
          type="button"
          className={`button ${isEmpty ? 'button-primary' : ''}`}
          onClick={() => open({ place: -1 })}
        >
          Add a question
        </button>
        <button type="button" className="button" onClick={() => open('bank')}>
          Add from the Python bank
        </button>
        {items.length > 12 && (
          <input
            type="search"
            aria-label="Search the pack"
            placeholder="Search"
            className="field w-auto grow basis-40 md:grow-0"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
      </div>
      <TermChoice items={items} onChange={(asked) => void change((all) => withTermsAsked(all, asked))} />
      {places?.length === 0 && <p role="status">Nothing matches.</p>}
      <QuestionList items={items} places={places} actions={actions} />
      {removed && (
        <div className="sticky bottom-2 flex justify-center drop-shadow-xl">
          <Bar text={`Question ${removed.place + 1} was removed.`} onDismiss={() => setRemoved(undefined)}>
            <button
              type="button"
              className="button"
              onClick={() => {
                setRemoved(undefined);
                void change((all) => all.toSpliced(removed.place, 0, removed.item));
              }}
            >
              Undo
            </button>
          </Bar>
        </div>
      )}
      {opened === 'set' && <SetWorkDialog pack={pack.record} onDismiss={close} />}
      {opened === 'bank' && (
        <BankPicker items={items} onChange={(edit) => void change(edit)} onDismiss={close} />
      )}
      {opened === 'rename' && (
        <Rename
          title={title}
          onName={(next) => void editPack(pack, () => ({ title: next })).then(close)}
          onDismiss={close}
        />
      )}
      {opened && typeof opened === 'object' && (
        <ItemEditor
          item={opened.item}
          onSave={(item) => change((all) => replacing(all, opened.item, [item], opened.place))}
          onDismiss={close}
        />
      )}
    </Page>
  );
}
