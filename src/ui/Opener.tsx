import { type ReactElement, type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends Omit<ButtonProps, 'children'> {
  label: ReactNode;
  children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, children, ...button }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(!button['aria-disabled'])}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
