import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'input'> {
  label: string;
  /** All the files in a folder are chosen. */
  isFolder?: boolean;
  onFile: (file: File, ...others: File[]) => void;
}

export function FileButton({ label, isFolder, onFile, ...rest }: Props): ReactElement {
  return (
    <label className="button relative has-disabled:opacity-45">
      {label}
      <input
        type="file"
        {...rest}
        {...(isFolder && { webkitdirectory: '' })}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onFile(file, ...others);
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </label>
  );
}
