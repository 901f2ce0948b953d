// Marks a folder of .py files against one exercise.
import { type DragEvent, type ReactElement, useState } from 'react';
import { isProblem } from '../../../core/result';
import { plural, sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { FileButton } from '../../../ui/FileButton';
import { firstTap } from '../../../ui/first-tap';
import { Select } from '../../../ui/Select';
import { type Folder, type Picked, pickedFrom, pickedIn, readFolder } from '../../folder';
import { choicesIn, keepFiles } from '../../folder-marking';
import type { Identify } from '../../rules/entrants';
import type { Marked } from '../../rules/feedback';
import { ownersOf } from '../../rules/file-names';
import { type Filed, ownersFor, withOwners } from '../../rules/filing';
import { FileRow, NAMES_LIST } from './FileRow';

interface Props {
  marked: Marked;
  identify?: Identify;
  onDismiss: () => void;
}

export default function FolderDialog({ marked, identify, onDismiss }: Props): ReactElement {
  const { work, report } = marked;
  const choices = choicesIn(marked);
  const [chosen, setChosen] = useState(choices.length === 1 ? '0' : '');
  const [folder, setFolder] = useState<Folder>();
  const [files, setFiles] = useState<Filed[]>([]);
  const [said, setSaid] = useState('');
  const owners = ownersFor(files, report.entrants, identify);

  async function bring(picking: Picked[] | Promise<Picked[]>): Promise<void> {
    setSaid('Reading…');
    const read = await Promise.resolve(picking).then(readFolder, () => ({
      problem: 'That folder could not be read.',
    }));
    setSaid(isProblem(read) ? read.problem : '');
    if (isProblem(read)) return;
    setFolder(read);
    setFiles(withOwners(read.programs, ownersOf(read.programs.map(({ path }) => path))));
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void bring(pickedIn(event.dataTransfer));
  }

  function mark(): void {
    if (!chosen) return setSaid('Say which exercise they answer.');
    const refusal = keepFiles(work, choices[Number(chosen)]!.tasks, owners);
    if (refusal) return setSaid(refusal.problem);
    onDismiss();
  }

  const choose = (...all: File[]): void => void bring(pickedFrom(all));
  return (
    <div className="contents" onDragOver={onDrag} onDrop={onDrag}>
      <Dialog title="Mark a folder" wide onDismiss={onDismiss}>
        <div className="grid grid-cols-1 gap-3">
          <label>
            <span className="font-serif font-bold">Which exercise do they answer?</span>
            <Select
              value={chosen}
              options={[
                !chosen && ['', 'Choose one'],
                ...choices.map(({ title }, place) => [place, title] as const),
              ]}
              onChange={(place) => (setChosen(place), setSaid(''))}
            />
          </label>
          <div className="flex flex-wrap items-center gap-2 rounded-lg border-2 border-dashed border-rule p-3">
            <FileButton label="Choose a folder" isFolder onFile={choose} />
            <FileButton label="Choose files or a zip" multiple onFile={choose} />
            <p className="text-sm text-faded pointer-coarse:hidden">Or drop them here.</p>
          </div>
          {folder && folder.refused.length > 0 && (
            <ul
              aria-label="Not read"
              className="space-y-1 border-l-4 border-accent pl-2 text-sm wrap-anywhere"
            >
              {folder.refused.slice(0, 50).map(({ path, problem }, place) => (
                <li key={place}>
                  <bdi className="font-bold">{path}</bdi>
                  {`: ${problem}`}
                </li>
              ))}
            </ul>
          )}
          {folder && (
            <section>
              <h3 className="text-lg">Whose is each?</h3>
              <p className="text-sm text-faded">
                {sentences([
                  'The names come from the files and folders, so check them.',
                  folder.others > 0 && `Passed over: ${plural(folder.others, 'other file')}.`,
                ])}
              </p>
              <ul aria-label="Files" className="divide-y divide-rule">
                {files.map((file, place) => (
                  <FileRow
                    key={place}
                    file={file}
                    owner={owners.get(file)}
                    onChange={(next) => (setFiles(files.with(place, next)), setSaid(''))}
                  />
                ))}
              </ul>
              <datalist id={NAMES_LIST}>
                {report.entrants.map(
                  ({ code, label, isCounted }) => isCounted && <option key={code.key}>{label}</option>,
                )}
              </datalist>
            </section>
          )}
          <div className="sticky -bottom-[16px] -my-2 bg-card py-2 roomy:-bottom-6">
            <p role="status" className="mb-1 text-sm font-semibold wrap-anywhere">
              {said}
            </p>
            <Button primary className="w-full" disabled={owners.size === 0} onClick={firstTap(mark)}>
              {owners.size === 0 ? 'Mark them' : `Mark ${plural(owners.size, 'program')}`}
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
