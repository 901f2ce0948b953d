import type { ReactElement } from 'react';

export function Totals({ totals }: { totals: Record<string, number | undefined> }): ReactElement {
  return (
    <dl className="card col-span-full flex flex-wrap gap-x-2 p-3 text-center">
      {Object.entries(totals).map(([label, value = 0]) => (
        <div key={label} className="flex flex-1 basis-16 flex-col-reverse justify-end">
          <dt className="text-xs text-faded md:text-sm">{label}</dt>
          <dd className="font-serif text-2xl font-bold text-accent md:text-4xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
