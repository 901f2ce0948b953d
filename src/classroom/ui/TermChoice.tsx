import type { ReactNode } from 'react';
import { type Item, TERM_FORMS, type TermForm } from '../../questions/own/item';
import { Choice } from '../../ui/Choice';

const LABELS: Record<TermForm, string> = {
  choice: 'Choose the definition',
  typed: 'Type the definition',
  reversed: 'Type the term',
};

export function TermChoice({
  items,
  onChange,
}: {
  items: Item[];
  onChange: (asked: TermForm) => void;
}): ReactNode {
  const asked = items.find((item) => item.form === 'term')?.asked;
  return (
    asked && (
      <Choice
        legend="For each term, pupils"
        options={TERM_FORMS}
        value={asked}
        label={(form) => LABELS[form]}
        onChange={onChange}
      />
    )
  );
}
