import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import type { FieldsProps, FormEditor } from '../../ui/form';
import { PhraseField } from '../../ui/PhraseField';
import { type MatchingItem, MOST_ROWS, type Pair } from './item';

function Fields({ item, onChange }: FieldsProps<MatchingItem>): ReactElement {
  const { pairs } = item;
  const change = (row: number, pair: Pair): void => onChange({ ...item, pairs: pairs.with(row, pair) });
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1">
      <legend className="font-serif font-bold">Pairs</legend>
      <p className="text-sm text-faded">For an answer that matches nothing, leave its left side empty.</p>
      {pairs.map(({ left, right }, row) => (
        <div key={row} className="grid grid-cols-[1fr_auto_1fr] gap-1">
          <PhraseField
            label={`Pair ${row + 1}, left`}
            value={left}
            onChange={(text) => change(row, { left: text, right })}
          />
          <span aria-hidden="true" className="self-center">
            →
          </span>
          <PhraseField
            label={`Pair ${row + 1}, right`}
            value={right}
            onChange={(text) => change(row, { left, right: text })}
          />
        </div>
      ))}
      {pairs.length < MOST_ROWS && (
        <Button
          className="justify-self-start text-sm"
          onClick={() => onChange({ ...item, pairs: [...pairs, { left: '', right: '' }] })}
        >
          Another pair
        </Button>
      )}
    </fieldset>
  );
}

export const EDITOR: FormEditor<MatchingItem> = {
  Fields,
  Marked: () => <p className="text-faded italic">The mark needs every pair to be right.</p>,
};
