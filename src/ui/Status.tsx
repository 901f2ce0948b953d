import type { ReactElement } from 'react';
import type { Announcement } from '../platform/announcement';

export function Status({ message, className }: { message: Announcement; className?: string }): ReactElement {
  return (
    <p role="status" className={className}>
      <span>
        <span key={message.serial}>{message.text}</span>
      </span>
    </p>
  );
}
