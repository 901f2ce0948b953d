import { type ReactElement, useId, useRef, useState } from 'react';
import { isProblem } from '../../core/result';
import { type Item, type ItemOf, MOST_OPTIONS } from '../../questions/own/item';
import { Choice } from '../../ui/Choice';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/Tick';
import { finishItem } from '../rules/finish';

type Form = Exclude<Item['form'], 'python'>;

/** Every form's fields at once, so that changing the form and changing back loses nothing. */
type Draft = Omit<ItemOf<'choice'>, 'form'> &
  Omit<ItemOf<'true-false'>, 'form'> &
  Omit<ItemOf<'typed'>, 'form'> &
  Omit<ItemOf<'term'>, 'form'> & { form: Form };

const FORM_NAMES: Record<Form, string> = {
  choice: 'Multiple choice',
  'true-false': 'True or false',
  typed: 'Typed',
  term: 'Term',
};
const BLANK: Draft = {
  form: 'choice',
  text: '',
  options: ['', '', '', ''],
  right: [],
  isTrue: true,
  accepted: [],
  definition: '',
  asked: 'choice',
};

function itemFrom({
  form,
  text,
  why,
  options,
  right,
  needsAll,
  replies,
  isTrue,
  accepted,
  isCode,
  definition,
  asked,
}: Draft): Item {
  if (form === 'choice')
    return { form, text, why, options, right, replies, needsAll: right.length > 1 ? needsAll : undefined };
  if (form === 'typed') return { form, text, why, accepted, isCode };
  return form === 'term' ? { form, text, why, definition, asked } : { form, text, why, isTrue };
}

function Lines({
  label,
  value = '',
  onChange,
}: {
  label: string;
  value?: string;
  onChange: (text: string) => void;
}): ReactElement {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="font-serif font-bold">
        {label}
      </label>
      <textarea
        id={id}
        dir="auto"
        rows={Math.min(10, 1 + value.split('\n').length)}
        className="field block py-1.5 text-base"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

function Options({
  draft: { options, right, needsAll },
  change,
}: {
  draft: Draft;
  change: (more: Partial<Draft>) => void;
}): ReactElement {
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1">
      <legend className="font-serif font-bold">Options, with the right ones ticked</legend>
      {options.map((option, place) => (
        <div key={place} className="flex items-center">
          <label className="grid size-11 shrink-0 cursor-pointer place-items-center">
            <input
              type="checkbox"
              aria-label={`Option ${place + 1} is right`}
              className="size-6 accent-accent"
              checked={right.includes(place)}
              onChange={({ target }) =>
                change({ right: target.checked ? [...right, place] : right.filter((each) => each !== place) })
              }
            />
          </label>
          <textarea
            aria-label={`Option ${place + 1}`}
            dir="auto"
            rows={option.split('\n').length}
            className="field resize-none py-2 text-base"
            value={option}
            onChange={({ target }) => change({ options: options.with(place, target.value) })}
          />
        </div>
      ))}
      {options.length < MOST_OPTIONS && (
        <button
          type="button"
          className="button justify-self-start text-sm"
          onClick={() => change({ options: [...options, ''] })}
        >
          Another option
        </button>
      )}
      {right.length > 1 && (
        <Tick
          label="Pupils must choose all of the right ones"
          checked={Boolean(needsAll)}
          onChange={(isOn) => change({ needsAll: isOn || undefined })}
        />
      )}
    </fieldset>
  );
}

interface Props {
  item?: Item;
  /** False if it could not be kept. */
  onSave: (item: Item) => Promise<boolean>;
  onDismiss: () => void;
}

export function ItemEditor({ item, onSave, onDismiss }: Props): ReactElement {
  const [first] = useState({ ...BLANK, ...item } as Draft);
  const [draft, setDraft] = useState(first);
  const [problem, setProblem] = useState('');
  const [isLeaving, setLeaving] = useState(false);
  const isSaving = useRef(false);
  const change = (more: Partial<Draft>): void => setDraft({ ...draft, ...more });
  const { form } = draft;

  async function save(): Promise<void> {
    const finished = finishItem(itemFrom(draft));
    if (isProblem(finished)) return setProblem(finished.problem);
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
          options={Object.keys(FORM_NAMES) as Form[]}
          value={form}
          label={(each) => FORM_NAMES[each]}
          onChange={(next) => change({ form: next })}
        />
        <Lines
          label={form === 'term' ? 'Term' : 'Question'}
          value={draft.text}
          onChange={(text) => change({ text })}
        />
        {form === 'choice' && <Options draft={draft} change={change} />}
        {form === 'true-false' && (
          <Choice
            legend="Right answer"
            options={[true, false]}
            value={draft.isTrue}
            label={(isTrue) => (isTrue ? 'True' : 'False')}
            onChange={(isTrue) => change({ isTrue })}
          />
        )}
        {form === 'typed' && (
          <>
            <Lines
              label="Right answers, one on each line"
              value={draft.accepted.join('\n')}
              onChange={(text) => change({ accepted: text.split('\n') })}
            />
            <Tick
              label="It is code: case, spacing and figures must match"
              checked={Boolean(draft.isCode)}
              onChange={(isOn) => change({ isCode: isOn || undefined })}
            />
          </>
        )}
        {form === 'term' && (
          <Lines
            label="Definition"
            value={draft.definition}
            onChange={(definition) => change({ definition })}
          />
        )}
        <Lines label="Explanation (optional)" value={draft.why} onChange={(why) => change({ why })} />
        <p role="alert" className="font-semibold text-accent empty:hidden">
          {problem}
        </p>
        <button type="button" className="button button-primary" onClick={() => void save()}>
          Save
        </button>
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
