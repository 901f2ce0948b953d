import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Tick } from '../../ui/Tick';
import type { Reading } from '../reading/reading';
import { type Columns, faultInColumns } from '../reading/sheet/columns';
import { type Role, ROLE_NAMES } from '../reading/sheet/roles';

interface Props {
  table: NonNullable<Reading['table']>;
  onChoose: (columns: Columns) => void;
}

const OTHER_ROLES = {
  picture: 'Picture',
  reply: 'Reply to an option',
  kind: 'Type of question',
  form: 'Form',
};

export function ColumnPicker({ table, onChoose }: Props): ReactElement {
  const [roles, setRoles] = useState(table.roles);
  const [hasHeader, setHeader] = useState(table.hasHeader);
  const fault = faultInColumns(roles);
  return (
    <details open={table.isGuess} className={`card px-3 ${table.isGuess ? 'border-2 border-accent' : ''}`}>
      <summary className="cursor-pointer py-2.5 font-semibold">
        {table.isGuess ? 'Check the columns' : 'Change how the columns are read'}
      </summary>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,9.5rem),1fr))] gap-2">
        {table.samples.map(
          (cells, column) =>
            cells.some(Boolean) && (
              <div key={column} className="text-sm">
                <Select
                  label={`Column ${column + 1}`}
                  className="px-1 text-base"
                  value={roles[column]!}
                  options={Object.entries({ ...ROLE_NAMES, ...OTHER_ROLES }).filter(
                    ([role]) => role in ROLE_NAMES || role === table.roles[column],
                  )}
                  onChange={(role) => setRoles(roles.with(column, role as Role))}
                />
                {cells.map((cell, row) => (
                  <p
                    key={row}
                    className={`h-[1lh] truncate px-1 ${row === 0 && hasHeader ? 'font-bold' : 'text-faded'}`}
                  >
                    {cell}
                  </p>
                ))}
              </div>
            ),
        )}
      </div>
      <div className="my-2 flex flex-wrap items-center gap-x-4">
        <Tick label="The first row is headings" checked={hasHeader} onChange={setHeader} />
        <Button
          primary
          aria-disabled={Boolean(fault)}
          onClick={() => fault ?? onChoose({ roles, hasHeader })}
        >
          Use these columns
        </Button>
        <p aria-live="polite" className="text-sm font-semibold text-accent">
          {fault}
        </p>
      </div>
    </details>
  );
}
