import type { ReactElement } from 'react';

interface Props {
  label: string;
  accept?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, disabled, onFile }: Props): ReactElement {
  return (
    <label className="button relative has-disabled:opacity-45">
      {label}
      <input
        type="file"
        accept={accept}
        disabled={disabled}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </label>
  );
}
