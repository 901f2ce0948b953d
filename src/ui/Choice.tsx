import { type ReactElement, useId } from 'react';

interface Props<T> {
  legend: string;
  options: readonly T[];
  value: T;
  label?: (option: T) => string;
  onChange: (option: T) => void;
}

/** Radio buttons, drawn as a row of keys. */
export function Choice<T extends string | number | boolean>({
  legend,
  options,
  value,
  label = String,
  onChange,
}: Props<T>): ReactElement {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="font-serif font-bold">{legend}</legend>
      <div className="flex flex-wrap gap-1">
        {options.map((option) => (
          <label key={String(option)} className="button relative flex-auto px-1 text-sm">
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
