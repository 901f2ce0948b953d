import { type ReactElement, useId } from 'react';

interface Props<T> {
  legend: string;
  options: readonly T[];
  value: T;
  label?: (option: T) => string;
  onChange: (option: T) => void;
}

/** Equal keys in one row, or where that would make them under 44 px, in rows of one length. */
function evenColumns(count: number): string {
  const narrow = count % 3 === 0 ? 3 : Math.ceil(count / 2);
  const share = (columns: number): string => `100% / ${columns} - 0.25rem`;
  return `repeat(auto-fit, minmax(clamp(${share(count)}, (${count * 3 - 0.25}rem - 100%) * 999, ${share(narrow)}), 1fr))`;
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
  const isNumbers = options.every((option) => /^\d+$/.test(label(option)));
  return (
    <fieldset className="min-w-0">
      <legend className="font-serif font-bold">{legend}</legend>
      <div
        className={`gap-1 ${isNumbers ? 'grid' : 'flex flex-wrap'}`}
        style={isNumbers ? { gridTemplateColumns: evenColumns(options.length) } : undefined}
      >
        {options.map((option) => (
          <label
            key={String(option)}
            className={`button relative flex-auto px-1 text-sm ${isNumbers ? 'min-w-0' : ''}`}
          >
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
