import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: ReactNode;
  checked: boolean;
  className?: string;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, checked, className = '', onChange }: Props): ReactElement {
  return (
    <label className={`flex min-h-11 cursor-pointer items-center gap-3 ${className}`}>
      <input
        type="checkbox"
        className="size-6 shrink-0 accent-accent"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
