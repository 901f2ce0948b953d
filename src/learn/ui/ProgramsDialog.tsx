import { type ReactElement, useState } from 'react';
import { isProblem } from '../../core/result';
import { quoted } from '../../core/words';
import { deleteDocument, listDocuments } from '../../logbook/documents';
import { logbook } from '../../logbook/logbook';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { replaceAddress } from '../../platform/address';
import { readFileText } from '../../platform/files';
import { Button, LinkButton } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { addressOfKept, keepProgram, saveProgram } from '../opening';
import { programIn, TOO_LONG } from '../programs/file';
import type { Draft } from '../programs/link';
import { BLANK_PROGRAM, ISLAND_PROGRAM } from '../programs/playground';
import { LONGEST_PROGRAM, type Program, PROGRAMS } from '../programs/program';

interface Props {
  id: string;
  current: Draft;
  onDismiss: () => void;
}

export function ProgramsDialog({ id, current, onDismiss }: Props): ReactElement {
  const programs = useLogbook(null, (reader) => listDocuments(reader, PROGRAMS)) ?? [];
  const [problem, setProblem] = useState('');
  const [doomed, setDoomed] = useState<Program>();

  function go(address: string): void {
    onDismiss();
    location.hash = address;
  }

  async function open(file: File): Promise<void> {
    const read =
      file.size > 4 * LONGEST_PROGRAM
        ? TOO_LONG
        : await readFileText(file).then(
            (text) => programIn(file.name, text),
            () => ({ problem: 'It could not be read.' }),
          );
    if (isProblem(read)) setProblem(`${quoted(file.name)} was not opened. ${read.problem}`);
    else go(keepProgram(read));
  }

  async function remove(program: Program): Promise<void> {
    setDoomed(undefined);
    await deleteDocument(logbook, PROGRAMS, program.id);
    if (program.id === id) replaceAddress('/code');
  }

  return (
    <Dialog title="Programs" onDismiss={onDismiss}>
      <div className="flex flex-wrap gap-1.5 text-sm *:grow *:basis-32">
        <Button primary onClick={() => go(keepProgram(BLANK_PROGRAM))}>
          New program
        </Button>
        <Button onClick={() => go(keepProgram(ISLAND_PROGRAM))}>New, on an island</Button>
        <FileButton label="Open a .py file" onFile={(file) => void open(file)} />
        <Button onClick={() => saveProgram(current)}>Save this as .py</Button>
        <LinkButton to="/learn">The course</LinkButton>
      </div>
      {problem && (
        <p role="alert" className="mt-2 text-sm font-semibold wrap-anywhere">
          {problem}
        </p>
      )}
      <ul aria-label="Your programs" className="mt-2">
        {programs.map((program) => (
          <li key={program.id} className="flex items-center gap-2 border-t border-rule py-1">
            <a
              href={`#${addressOfKept(program.id)}`}
              aria-current={program.id === id || undefined}
              className="min-h-11 min-w-0 grow leading-tight hover:text-accent aria-[current]:text-accent"
              onClick={onDismiss}
            >
              <bdi className="block truncate font-semibold">{program.title || BLANK_PROGRAM.title}</bdi>
              <span className="block text-xs text-faded">
                {new Date(program.editedAt).toLocaleString(undefined, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </span>
              <code translate="no" className="block truncate text-xs text-faded">
                {program.versions[0]?.value.trim().slice(0, 80)}
              </code>
            </a>
            <Button
              className="px-2 text-sm"
              aria-label={`Delete ${program.title}`}
              onClick={() => setDoomed(program)}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this program?"
          action="Delete"
          keep="Keep it"
          onConfirm={() => void remove(doomed)}
          onCancel={() => setDoomed(undefined)}
        >
          {`${quoted(doomed.title)} will be gone from your logbook.`}
        </Confirm>
      )}
    </Dialog>
  );
}
