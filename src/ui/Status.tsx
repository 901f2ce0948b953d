import type { ReactElement } from 'react';
import type { Announcement } from '../platform/announcement';
import { derived, type Live, now, usePainted } from './live';

interface Props {
  message: Live<Announcement>;
  className?: string;
}

export function Status({ message, className }: Props): ReactElement {
  // Each message is a new element, so that the same words are spoken again.
  const words = usePainted(
    derived(message, ({ serial, text }) => `${serial} ${text}`),
    (line: HTMLSpanElement) =>
      line.replaceChildren(Object.assign(document.createElement('span'), { textContent: now(message).text })),
  );
  return (
    <p role="status" className={className}>
      <span ref={words} />
    </p>
  );
}
