import type { ReactElement } from 'react';

export function Stars({ count, className }: { count: number; className: string }): ReactElement {
  return (
    <svg
      role="img"
      aria-label={`${count} of 3 stars`}
      viewBox="0 0 72 24"
      className={`artwork shrink-0 ${className}`}
    >
      {[0, 1, 2].map((star) => (
        <path
          key={star}
          d={`M${12 + star * 24} 2l3 7 7.5.6-5.7 5 1.7 7.4-6.5-4-6.5 4 1.7-7.4-5.7-5 7.5-.6z`}
          strokeWidth="1.2"
          style={{ '--delay': `${250 + 180 * star}ms` }}
          className={
            star < count
              ? 'origin-center animate-star fill-gold stroke-ink [transform-box:fill-box]'
              : 'fill-none stroke-faded'
          }
        />
      ))}
    </svg>
  );
}
