import { type ReactElement, useId } from 'react';

interface Props {
  label: string;
  value?: string;
  onChange: (text: string) => void;
}

/** A labelled box that grows with its text. */
export function Lines({ label, value = '', onChange }: Props): ReactElement {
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
