import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Tick } from '../../../ui/Tick';
import { Prose } from '../../ui/Code';
import type { FieldsProps, FormEditor } from '../../ui/form';
import { PhraseField } from '../../ui/PhraseField';
import { MOST_OPTIONS } from '../fields';
import type { ChoiceItem } from './item';

/** Whoever ticks a second option most often wants both. */
function toggled(item: ChoiceItem, place: number): ChoiceItem {
  const right = item.right.includes(place)
    ? item.right.filter((each) => each !== place)
    : [...item.right, place];
  return { ...item, right, needsAll: right.length > 1 ? item.right.length < 2 || item.needsAll : undefined };
}

function Fields({ item, onChange }: FieldsProps<ChoiceItem>): ReactElement {
  const { options, right, needsAll } = item;
  const change = (more: Partial<ChoiceItem>): void => onChange({ ...item, ...more });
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
              onChange={() => onChange(toggled(item, place))}
            />
          </label>
          <PhraseField
            label={`Option ${place + 1}`}
            value={option}
            onChange={(text) => change({ options: options.with(place, text) })}
          />
        </div>
      ))}
      {options.length < MOST_OPTIONS && (
        <Button className="justify-self-start text-sm" onClick={() => change({ options: [...options, ''] })}>
          Another option
        </Button>
      )}
      {(right.length > 1 || needsAll) && (
        <Tick
          label="Pupils must choose all of the right ones"
          checked={Boolean(needsAll)}
          onChange={(isOn) => change({ needsAll: isOn || undefined })}
        />
      )}
      <Tick
        label="Never shuffle the options"
        checked={Boolean(item.isUnshuffled)}
        onChange={(isOn) => change({ isUnshuffled: isOn || undefined })}
      />
    </fieldset>
  );
}

function KeyPicker({ item, onChange }: FieldsProps<ChoiceItem>): ReactElement {
  return (
    <div role="group" aria-label="Options" className="grid grid-cols-1 gap-1">
      {item.options.map(
        (option, place) =>
          option && (
            <Button
              key={place}
              className="justify-start py-1 text-left font-normal"
              aria-pressed={item.right.includes(place)}
              onClick={firstTap(() => onChange(toggled(item, place)))}
            >
              {item.right.includes(place) && <span aria-hidden="true">✓</span>}
              <span dir="auto" className="min-w-0 whitespace-pre-wrap wrap-anywhere">
                <Prose text={option} />
              </span>
            </Button>
          ),
      )}
      {item.right.length > 1 && (
        <p className="text-sm text-faded">{`Pupils must choose ${item.needsAll ? 'all' : 'any one'} of these.`}</p>
      )}
    </div>
  );
}

export const EDITOR: FormEditor<ChoiceItem> = { Fields, KeyPicker };
