import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { LONGEST_TITLE } from '../rules/work';

export function TitleField({
  label = 'Title',
  value,
  longest = LONGEST_TITLE,
  onChange,
}: {
  label?: string;
  value: string;
  longest?: number;
  onChange: (title: string) => void;
}): ReactElement {
  return (
    <label className="block min-w-0 grow basis-56">
      <span className="font-serif font-bold">{label}</span>
      <input
        className="field"
        dir="auto"
        maxLength={longest}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

interface DeleteProps {
  label: string;
  title: string;
  /** The word that confirms it. */
  action?: string;
  onDelete: () => Promise<unknown>;
  children: ReactNode;
}

export function DeleteButton({
  label,
  title,
  action = 'Delete',
  onDelete,
  children,
}: DeleteProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {isAsking && (
        <Confirm
          title={title}
          action={action}
          keep="Keep it"
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            void onDelete();
          }}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
