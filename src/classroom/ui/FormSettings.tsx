import type { ReactNode } from 'react';
import { groupBy } from '../../core/lists';
import { isFromBank, type Item } from '../../questions/own/item';
import { editorOf } from '../../questions/ui/editors';

interface Props {
  items: Item[];
  /** The change is for every item, and leaves those of other forms alone. */
  onChange: (change: (item: Item) => Item, form: string) => void;
}

/** Whatever is chosen once for all the questions of one form. */
export function FormSettings({ items, onChange }: Props): ReactNode {
  const written = items.filter((item) => !isFromBank(item));
  return Array.from(
    groupBy(written, ({ form }) => form),
    ([form, [first]]) => {
      const { ForAll } = editorOf({ form });
      return (
        ForAll && (
          <ForAll
            key={form}
            item={first!}
            onChange={(change) => onChange((item) => (item.form === form ? change(item) : item), form)}
          />
        )
      );
    },
  );
}
