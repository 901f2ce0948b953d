import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

/** A screen's one next step is `primary`. */
export type ButtonProps<Tag extends 'button' | 'a' = 'button'> = ComponentProps<Tag> & { primary?: boolean };

function classOf(primary?: boolean, className = ''): string {
  return `${primary ? 'button button-primary' : 'button'} ${className}`;
}

export function Button({ primary, className, ...rest }: ButtonProps): ReactElement {
  return <button type="button" className={classOf(primary, className)} {...rest} />;
}

/** It looks like a button, and leads `to` one of the app's addresses. */
export function LinkButton({
  to,
  primary,
  className,
  ...rest
}: ButtonProps<'a'> & { to: string }): ReactElement {
  // oxlint-disable-next-line jsx-a11y/anchor-has-content -- its children are among the rest
  return <a href={`#${to}`} className={classOf(primary, className)} {...rest} />;
}

interface IconProps extends ButtonProps {
  icon: IconName;
  /** A class that rotates it. */
  turn?: string;
  label: string;
}

export function IconButton({ icon, turn, label, className = '', ...rest }: IconProps): ReactElement {
  return (
    <Button aria-label={label} className={`px-0 ${className}`} {...rest}>
      <Icon name={icon} className={turn} />
    </Button>
  );
}
