import type { ReactElement } from 'react';
import { Tick } from '../../../ui/Tick';
import type { Filed, Owner } from '../../rules/filing';

export const NAMES_LIST = 'pupils-in-report';
const LONGEST_NAME = 80;

interface Props {
  file: Filed;
  /** Only a file that is taken has one. */
  owner?: Owner;
  onChange: (file: Filed) => void;
}

export function FileRow({ file, owner, onChange }: Props): ReactElement {
  const { path, isTaken } = file;
  return (
    <li className="flex flex-wrap items-start gap-x-3 py-1.5">
      <Tick
        label={<bdi className={isTaken ? '' : 'text-faded'}>{path}</bdi>}
        className="min-w-0 grow basis-56 text-sm wrap-anywhere"
        checked={isTaken}
        onChange={(isTicked) => onChange({ ...file, isTaken: isTicked })}
      />
      <div className="w-full wide:w-64">
        <input
          dir="auto"
          list={NAMES_LIST}
          maxLength={LONGEST_NAME}
          aria-label={`Whose is ${path}`}
          aria-invalid={Boolean(owner?.problem)}
          className="field text-base aria-invalid:border-accent"
          value={file.owner}
          onChange={({ target }) => onChange({ ...file, owner: target.value })}
        />
        <p className={`text-xs wrap-anywhere ${owner?.problem ? 'font-bold text-accent' : 'text-faded'}`}>
          {!owner
            ? 'Left out'
            : (owner.problem ??
              (owner.codes.length > 0
                ? `Joins what ${owner.name} handed in`
                : `A new row for ${owner.name}`))}
        </p>
      </div>
    </li>
  );
}
