import { type ReactElement, useRef, useState } from 'react';
import * as v from 'valibot';
import { grouped, plural } from '../../core/words';
import { listDocuments } from '../../logbook/documents';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { type Item, ItemSchema } from '../../questions/own/item';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Opener } from '../../ui/Opener';
import { forgetPaste } from '../pasted';
import { MOST_IN_PACK, type Pack, PACKS } from '../rules/pack';
import { tidyTitle } from '../rules/work';
import { addToPack, createPack, packAddress, setPackLanguage } from '../store';
import { TitleField } from './controls';
import { SetWorkDialog } from './SetWorkDialog';

interface Props {
  items: Item[];
  /** How many more wait for a key or a picture. */
  waiting: number;
  suggested: string;
  isReady: boolean;
}

/** What can be done with the questions that were read. */
export function Keeping({ items, waiting, suggested, isReady }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [isSetting, setSetting] = useState(false);
  const [held, hold] = useState<{ action: () => void }>();
  const [problem, setProblem] = useState('');
  const packs = useLogbook(null, (reader) => listDocuments(reader, PACKS)) ?? [];
  const title = tidyTitle(typed ?? suggested, 'My questions');
  const isKept = useRef(false);

  function onceSure(action: () => void): void {
    if (!isReady) return;
    if (waiting > 0) hold({ action });
    else action();
  }
  function keep(language?: string): string {
    forgetPaste();
    const same = (pack: Pack): boolean =>
      pack.title === title &&
      JSON.stringify(pack.items) === JSON.stringify(v.parse(v.array(ItemSchema), items));
    const kept = packs.find(same);
    if (kept) setPackLanguage(kept.id, language);
    return kept?.id ?? createPack(title, items, language);
  }
  async function save(into?: Pack): Promise<void> {
    if (isKept.current) return;
    isKept.current = true;
    if (into && !(await addToPack(into.id, items))) {
      isKept.current = false;
      return setProblem(
        `That pack would have more than ${grouped(MOST_IN_PACK)} questions. Save these as a new one.`,
      );
    }
    forgetPaste();
    location.hash = packAddress(into?.id ?? keep());
  }

  return (
    <div className="flex flex-wrap items-end gap-2">
      <TitleField value={typed ?? suggested} onChange={setTyped} />
      <Button primary aria-disabled={!isReady} onClick={() => onceSure(() => setSetting(true))}>
        Set as work
      </Button>
      <Button aria-disabled={!isReady} onClick={() => onceSure(() => void save())}>
        Save as a pack
      </Button>
      {packs.length > 0 && (
        <AddToPack packs={packs} disabled={!isReady} onChoose={(pack) => onceSure(() => void save(pack))} />
      )}
      {problem && <Alert className="w-full">{problem}</Alert>}
      {held && isReady && (
        <Confirm
          title={`Leave out ${plural(waiting, 'question')}?`}
          action="Leave out"
          keep="Go back"
          onCancel={() => hold(undefined)}
          onConfirm={() => {
            hold(undefined);
            held.action();
          }}
        >
          {`${waiting === 1 ? 'It still waits' : 'They still wait'} for a right answer or a picture, and will not be kept.`}
        </Confirm>
      )}
      {isSetting && isReady && (
        <SetWorkDialog draft={{ title, items }} onSet={keep} onDismiss={() => setSetting(false)} />
      )}
    </div>
  );
}

interface AddProps {
  packs: Pack[];
  disabled: boolean;
  onChoose: (pack: Pack) => void;
}

function AddToPack({ packs, disabled, onChoose }: AddProps): ReactElement {
  return (
    <Opener label="Add to a pack" aria-disabled={disabled}>
      {(close) => (
        <Dialog title="Add to which pack?" onDismiss={close}>
          <div className="grid grid-cols-1 gap-1.5">
            {packs.map((pack) => (
              <Button key={pack.id} className="wrap-anywhere" onClick={() => (close(), onChoose(pack))}>
                {pack.title}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Opener>
  );
}
