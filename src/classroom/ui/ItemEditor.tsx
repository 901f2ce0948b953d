import { type ReactElement, useRef, useState } from 'react';
import { isProblem } from '../../core/result';
import type { Words } from '../../questions/forms/fields';
import { allWritings, writingOf, type Written } from '../../questions/forms/list';
import { type Item, joining } from '../../questions/own/item';
import { poserFor } from '../../questions/own/posing';
import { editorOf } from '../../questions/ui/editors';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Lines } from '../../ui/Lines';
import { finishItem } from '../rules/finish';
import { HowMarked } from './HowMarked';
import { PictureField } from './PictureField';

interface Props {
  item?: Written;
  /** The questions that it will be among. */
  others: Item[];
  /** False if it could not be kept. */
  onSave: (item: Item) => Promise<boolean> | boolean;
  onDismiss: () => void;
}

export function ItemEditor({ item, others, onSave, onDismiss }: Props): ReactElement {
  const forms = allWritings().map(({ blank }) => blank.form);
  const blankOf = (form: Written['form']): Written =>
    joining([{ text: '', ...writingOf({ form }).blank } as Written], others)[0] as Written;
  const [first] = useState(item ?? blankOf(forms[0]!));
  const [draft, setDraft] = useState(first);
  // So that changing the form and changing back loses nothing.
  const [laidAside, setLaidAside] = useState<Partial<Record<string, Written>>>({});
  const [problem, setProblem] = useState('');
  const [isLeaving, setLeaving] = useState(false);
  const isSaving = useRef(false);
  const { text, why, picture } = draft;
  const { Fields, textLabel = 'Question' } = editorOf(draft);
  const finished = finishItem(draft);
  const reword = (words: Partial<Words>): void => setDraft((latest) => ({ ...latest, ...words }));

  function changeForm(form: Written['form']): void {
    setLaidAside({ ...laidAside, [draft.form]: draft });
    setDraft({ ...(laidAside[form] ?? blankOf(form)), text, why, picture });
  }

  async function save(): Promise<void> {
    if (isProblem(finished)) return setProblem(finished.problem);
    if (picture?.description.trim() === '')
      return setProblem('Describe the picture, for anyone who cannot see it.');
    if (isSaving.current) return;
    isSaving.current = true;
    if (await onSave(finished)) return onDismiss();
    isSaving.current = false;
    setProblem('The pack is full, or has been deleted.');
  }

  return (
    <Dialog
      title={item ? 'Edit the question' : 'Add a question'}
      wide
      onDismiss={() => (draft === first ? onDismiss() : setLeaving(true))}
    >
      <div className="grid grid-cols-1 gap-2">
        <Choice
          legend="Kind"
          options={forms}
          value={draft.form}
          label={(form) => writingOf({ form }).label}
          onChange={changeForm}
        />
        <Lines label={textLabel} value={text} onChange={(next) => reword({ text: next })} />
        <PictureField picture={picture} onChange={(next) => reword({ picture: next })} />
        <Fields item={draft} onChange={setDraft} />
        {!isProblem(finished) && (
          <HowMarked item={finished} posed={poserFor([finished, ...others])(finished)} onChange={setDraft} />
        )}
        <Lines label="Explanation (optional)" value={why} onChange={(next) => reword({ why: next })} />
        <Alert>{problem}</Alert>
        <Button primary onClick={() => void save()}>
          Save
        </Button>
      </div>
      {isLeaving && (
        <Confirm
          title="Leave without saving?"
          action="Leave"
          keep="Keep editing"
          onCancel={() => setLeaving(false)}
          onConfirm={onDismiss}
        >
          What you changed in this question will be lost.
        </Confirm>
      )}
    </Dialog>
  );
}
