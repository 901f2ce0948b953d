import type { ReactElement } from 'react';
import { Button, IconButton } from '../../../ui/Button';
import type { FieldsProps, FormEditor } from '../../ui/form';
import { PhraseField } from '../../ui/PhraseField';
import { MOST_STEPS, type SequenceItem } from './item';

function Fields({ item, onChange }: FieldsProps<SequenceItem>): ReactElement {
  const { steps } = item;
  const change = (next: string[]): void => onChange({ ...item, steps: next });
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1">
      <legend className="font-serif font-bold">Steps, in the right order</legend>
      {steps.map((step, place) => (
        <div key={place} className="flex items-center gap-1">
          <b aria-hidden="true" className="w-6 shrink-0 text-center">
            {place + 1}
          </b>
          <PhraseField
            label={`Step ${place + 1}`}
            value={step}
            onChange={(text) => change(steps.with(place, text))}
          />
          <IconButton
            icon="arrow"
            className={`shrink-0 ${place === 0 ? 'invisible' : ''}`}
            label={`Move step ${place + 1} up`}
            onClick={() => change(steps.toSpliced(place - 1, 2, step, steps[place - 1]!))}
          />
        </div>
      ))}
      {steps.length < MOST_STEPS && (
        <Button className="justify-self-start text-sm" onClick={() => change([...steps, ''])}>
          Another step
        </Button>
      )}
    </fieldset>
  );
}

export const EDITOR: FormEditor<SequenceItem> = {
  Fields,
  Marked: () => <p className="text-faded italic">The mark needs every step to be in its place.</p>,
};
