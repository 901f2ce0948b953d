import type { ComponentProps, ReactElement } from 'react';

/** What is wrong. It takes no room while nothing is. */
export function Alert({ className = '', ...rest }: ComponentProps<'p'>): ReactElement {
  return <p role="alert" className={`font-semibold text-accent empty:hidden ${className}`} {...rest} />;
}
