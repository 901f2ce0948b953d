// The rows of a preview that need the teacher's help.
import type { ReactElement } from 'react';
import { isProblem } from '../../core/result';
import type { Written } from '../../questions/forms/list';
import { isFromBank } from '../../questions/own/item';
import { editorOf } from '../../questions/ui/editors';
import { Prompt } from '../../questions/ui/Prompt';
import { Button } from '../../ui/Button';
import { firstTap } from '../../ui/first-tap';
import { finishItem } from '../rules/finish';
import type { Mend, PreviewRow } from '../rules/mending';
import { Remarks } from './Remarks';

interface Props {
  rows: PreviewRow[];
  onMend: (place: number, mend: Mend) => void;
  onEdit: (place: number) => void;
}

const CARDS =
  'grid grid-cols-[repeat(auto-fill,minmax(min(100%,19rem),1fr))] gap-x-6 gap-y-2 text-base [--prompt-align:start] [--prompt-size:1.0625rem]';

function wantsKey({ read, leftOut }: PreviewRow): boolean {
  return leftOut?.wants === 'key' && !isFromBank(read) && Boolean(editorOf(read).KeyPicker);
}

function Words({ item: { text, picture } }: { item: Written }): ReactElement {
  return <Prompt wording={{ prompt: text, picture, explanation: '' }} />;
}

function Picking({ draft, onChange }: { draft: Written; onChange: (item: Written) => void }): ReactElement {
  const { KeyPicker } = editorOf(draft);
  return (
    <>
      <Words item={draft} />
      {KeyPicker && <KeyPicker item={draft} onChange={onChange} />}
    </>
  );
}

export function UnreadRows({ rows, onMend, onEdit }: Props): ReactElement {
  const unread = rows.filter(
    (row) => row.leftOut && !row.isIn && (row.wants === 'picture' || !wantsKey(row)),
  );
  const wantsPicture = ({ wants, item }: PreviewRow): boolean =>
    wants === 'picture' && !isProblem(finishItem(item));
  const editing = (row: PreviewRow, label: string): ReactElement => (
    <Button
      className="shrink-0 text-sm"
      aria-label={`${label}: ${row.leftOut!.at}`}
      onClick={() => onEdit(rows.indexOf(row))}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Remarks label="Pick the right answers" entries={rows.filter(wantsKey)} className={CARDS}>
        {(row) => {
          const draft = row.draft as Written;
          const finished = draft !== row.read && finishItem(draft);
          return (
            <>
              <Picking
                draft={draft}
                onChange={(item) => onMend(rows.indexOf(row), { draft: item, isKeyOnly: true })}
              />
              <div className="mt-1 flex items-center justify-between gap-2">
                <p className="text-sm text-accent">{finished && isProblem(finished) && finished.problem}</p>
                {!row.isIn && editing(row, 'Edit')}
              </div>
            </>
          );
        }}
      </Remarks>
      <Remarks label="Do these need a picture?" entries={unread.filter(wantsPicture)} className={CARDS}>
        {(row) => (
          <>
            <Words item={row.item as Written} />
            <div className="flex flex-wrap gap-1">
              {editing(row, 'Add its picture')}
              <Button
                className="text-sm"
                aria-label={`It needs none: ${row.leftOut!.at}`}
                onClick={firstTap(() => onMend(rows.indexOf(row), { draft: row.draft }))}
              >
                It needs none
              </Button>
            </div>
          </>
        )}
      </Remarks>
      <Remarks label="Left out" entries={unread.filter((row) => !wantsPicture(row))}>
        {(row) => (
          <div className="flex items-center justify-between gap-2">
            <p>
              <b>{row.leftOut!.at}:</b> {row.leftOut!.cause}{' '}
              <bdi className="text-faded">{row.leftOut!.text}</bdi>
            </p>
            {!isFromBank(row.item) && editing(row, 'Edit')}
          </div>
        )}
      </Remarks>
    </>
  );
}
