import type { ReactElement } from 'react';

type Option = readonly [value: string | number, name: string];

interface Props {
  /** Spoken. It needs none within a `label`. */
  label?: string;
  value: Option[0];
  options: (Option | false)[];
  className?: string;
  'data-focus'?: boolean;
  onChange: (value: string) => void;
}

export function Select({ label, options, className = '', onChange, ...rest }: Props): ReactElement {
  return (
    <select
      aria-label={label}
      className={`field ${className}`}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    >
      {options.map(
        (option) =>
          option && (
            <option key={option[0]} value={option[0]}>
              {option[1]}
            </option>
          ),
      )}
    </select>
  );
}
