import { type ReactElement, useDeferredValue, useState } from 'react';
import { plural } from '../../core/words';
import { deleteDocument } from '../../logbook/documents';
import { logbook } from '../../logbook/logbook';
import { replaceAddress } from '../../platform/address';
import { saveAs } from '../../platform/files';
import type { Written } from '../../questions/forms/list';
import { fromBank, isFromBank, type Item } from '../../questions/own/item';
import { Bar } from '../../ui/Bar';
import { Button, LinkButton } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import { firstTap } from '../../ui/first-tap';
import { More } from '../../ui/More';
import { packCsv } from '../rules/csv';
import { adding, changing, type Pack, PACKS, putting, reconciled, type Slot } from '../rules/pack';
import { addToPack, createPack, editPack, packAddress, setPackLanguage } from '../store';
import { DeleteButton } from './controls';
import { FormSettings } from './FormSettings';
import { ItemEditor } from './ItemEditor';
import { LanguageLine, useLanguageOf } from './LanguageField';
import { Page } from './Page';
import { QuestionList } from './QuestionList';
import { Rename } from './Rename';
import { SetWorkDialog } from './SetWorkDialog';

const BankPicker = deferred(() => import('./BankPicker'));

export function NewPack(): ReactElement {
  return (
    <Page title="A new pack" kind="Pack">
      <Rename
        what="pack"
        title=""
        onName={(title) => replaceAddress(packAddress(createPack(title, [])))}
        onDismiss={() => replaceAddress('/teach')}
      />
    </Page>
  );
}

type Opened = 'set' | 'rename' | 'bank' | { item?: Written; slot?: Slot } | null;

export function PackPage({ pack }: { pack: Pack }): ReactElement {
  const { id, title, items, slots } = pack;
  const [opened, open] = useState<Opened>(null);
  const [search, setSearch] = useState('');
  const [removed, setRemoved] = useState<{ item: Item; slot: Slot; number: number }>();
  const close = (): void => open(null);
  const put = (slot: Slot, item?: Item): Promise<boolean> => editPack(id, () => putting(slot, item));
  const replace = (slot: Slot, old: Item, item: Item): Promise<boolean> =>
    editPack(id, (stored) =>
      putting(
        slot,
        reconciled(old, item, stored.items[stored.slots.findIndex(({ name }) => name === slot.name)]),
      ),
    );
  const putFromBank = (wanted: string, isWanted: boolean): Promise<boolean> =>
    editPack(id, (stored) => ({
      ...changing(stored, (item) => (isFromBank(item) && item.id === wanted ? undefined : item)),
      ...adding(stored.slots, isWanted ? [fromBank(wanted)] : [], wanted, Date.now()),
    }));
  const sought = useDeferredValue(search.trim().toLowerCase());
  const places = sought
    ? items.flatMap((item, place) =>
        Object.values({ ...item, form: '', picture: '' })
          .join(' ')
          .toLowerCase()
          .includes(sought)
          ? [place]
          : [],
      )
    : undefined;
  const language = useLanguageOf(items, pack.language);
  const setLanguage = (said?: string): void => setPackLanguage(id, said);
  const isEmpty = items.length === 0;

  const actions = (item: Item, number: number): ReactElement => (
    <>
      {!isFromBank(item) && (
        <Button
          aria-label={`Edit question ${number}`}
          onClick={() => open({ item, slot: slots[number - 1] })}
        >
          Edit
        </Button>
      )}
      <Button
        aria-label={`Remove question ${number}`}
        onClick={firstTap(() => {
          const slot = slots[number - 1]!;
          setRemoved({ item, slot, number });
          void put(slot);
        })}
      >
        Remove
      </Button>
    </>
  );

  return (
    <Page title={title} kind="Pack">
      <div className="flex flex-wrap gap-2">
        <Button primary disabled={isEmpty} onClick={() => open('set')}>
          Set as work
        </Button>
        {!isEmpty && <LinkButton to={`/present?pack=${id}`}>Present</LinkButton>}
        {!isEmpty && <LinkButton to={`/study?pack=${id}`}>Study</LinkButton>}
        <More>
          <Button onClick={() => open('bank')}>Add from the Python bank</Button>
          <Button disabled={isEmpty} onClick={() => saveAs(title, '.csv', packCsv(items))}>
            Export CSV
          </Button>
          <Button onClick={() => open('rename')}>Rename</Button>
          <DeleteButton
            label="Delete"
            title="Delete this pack?"
            onConfirm={() => deleteDocument(logbook, PACKS, id).then(() => replaceAddress('/teach'))}
          >
            Work that was set from it still opens. Importing a backup that has it will offer it back.
          </DeleteButton>
        </More>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-2xl">{plural(items.length, 'question')}</h2>
        <Button primary={isEmpty} onClick={() => open({})}>
          Add a question
        </Button>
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
      {pack.isNewlyJoined && (
        <p role="note" className="card border-accent p-3">
          This pack was kept in two versions, which are now one. A question that you changed in only one of
          them is here both ways: remove the one that you do not want.
        </p>
      )}
      {language && <LanguageLine language={language} onChange={setLanguage} />}
      <FormSettings
        items={items}
        onChange={(change) => void editPack(id, (stored) => changing(stored, change))}
      />
      {items.some((item) => !isFromBank(item) && item.picture) && (
        <p className="text-sm text-faded">A CSV holds no pictures. A backup, from Settings, has them.</p>
      )}
      {places?.length === 0 && <p role="status">Nothing matches.</p>}
      <QuestionList
        items={items}
        places={places}
        onChange={(place, item) => void replace(slots[place]!, items[place]!, item)}
        actions={actions}
      />
      {removed && (
        <div className="sticky bottom-2 flex justify-center drop-shadow-xl">
          <Bar text={`Question ${removed.number} was removed.`} onDismiss={() => setRemoved(undefined)}>
            <Button
              onClick={() => {
                setRemoved(undefined);
                void put(removed.slot, removed.item);
              }}
            >
              Undo
            </Button>
          </Bar>
        </div>
      )}
      {opened === 'set' && <SetWorkDialog draft={pack} onSet={setLanguage} onDismiss={close} />}
      {opened === 'bank' && (
        <BankPicker
          items={items}
          onPut={(wanted, isWanted) => void putFromBank(wanted, isWanted)}
          onDismiss={close}
        />
      )}
      {opened === 'rename' && (
        <Rename
          what="pack"
          title={title}
          onName={(next) => void editPack(id, () => ({ title: next })).then(close)}
          onDismiss={close}
        />
      )}
      {opened && typeof opened === 'object' && (
        <ItemEditor
          item={opened.item}
          others={items.filter((_, place) => slots[place]!.name !== opened.slot?.name)}
          onSave={(item) => (opened.slot ? replace(opened.slot, opened.item!, item) : addToPack(id, [item]))}
          onDismiss={close}
        />
      )}
    </Page>
  );
}
