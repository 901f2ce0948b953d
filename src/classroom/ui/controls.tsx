import type { ComponentProps, ReactElement } from 'react';
import { ConfirmedButton } from '../../ui/ConfirmedButton';
import { LONGEST_TITLE } from '../rules/work';

interface Props {
  label?: string;
  value: string;
  longest?: number;
  onChange: (title: string) => void;
}

export function TitleField({
  label = 'Title',
  value,
  longest = LONGEST_TITLE,
  onChange,
}: Props): ReactElement {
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

type DeleteProps = Omit<ComponentProps<typeof ConfirmedButton>, 'action'> & { action?: string };

export function DeleteButton(props: DeleteProps): ReactElement {
  return <ConfirmedButton action="Delete" keep="Keep it" {...props} />;
}
