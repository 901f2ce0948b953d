import { type ReactElement, type ReactNode, useEffect, useId, useState } from 'react';
import { isProblem, type Problem } from '../../../core/result';
import { plural } from '../../../core/words';
import { recall, remember } from '../../../platform/tab-memory';
import { Alert } from '../../../ui/Alert';
import { FileButton } from '../../../ui/FileButton';
import { Select } from '../../../ui/Select';
import { Tick } from '../../../ui/Tick';
import { useAnswer } from '../../../ui/useAnswer';
import { contentsOf, readInBackground } from '../../reader-client';
import type { Listed } from '../../rules/listed';
import { allowFiles, takeFiles } from '../file-drop';

const MOST_REMEMBERED = 100_000;

/** The same when the list is read again, and different for namesakes. */
function keysOf(pupils: Listed[]): string[] {
  return pupils.map(
    ({ name }, place) => `${pupils.slice(0, place).filter((each) => each.name === name).length} ${name}`,
  );
}

interface Source {
  contents: string | Uint8Array | Problem;
}

/** Where a list of pupils is pasted or chosen. Its children are given those who are ticked, and their group's name. */
export function RegisterField(props: {
  children: (pupils: Listed[], group?: string) => ReactNode;
}): ReactElement {
  const [typed, setTyped] = useState(() => recall('register'));
  const [source, setSource] = useState<Source | null>(typed ? { contents: typed } : null);
  const [groupName, setGroupName] = useState('');
  const [unticked, setUnticked] = useState<string[]>([]);
  const id = useId();
  const read = useAnswer(source, async (signal) => {
    const { contents } = source!;
    return typeof contents !== 'string' && isProblem(contents)
      ? contents
      : readInBackground(contents, signal, async (reader) => reader.readRegister(contents));
  });
  const register = read && !isProblem(read) ? read : undefined;
  const group = register?.groups?.find(({ name }) => name === groupName);
  const pupils = (group ?? register)?.pupils ?? [];
  const keys = keysOf(pupils);
  // The names outlast a reload, and nothing else.
  useEffect(() => () => remember('register', ''), []);

  function type(text: string): void {
    setTyped(text);
    remember('register', text.length <= MOST_REMEMBERED ? text : '');
    setSource(text.trim() ? { contents: text } : null);
  }
  function bring(file: File): void {
    type('');
    void contentsOf(file).then((contents) => setSource({ contents }));
  }

  return (
    <>
      <label htmlFor={id} className="-mb-2 font-serif font-bold">
        Pupils
      </label>
      <textarea
        id={id}
        rows={5}
        wrap="off"
        spellCheck={false}
        autoComplete="off"
        className="field py-2 text-base"
        placeholder={'One name to a line,\nor the cells of a register.'}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onDragOver={allowFiles}
        onDrop={(event) => takeFiles(event, bring)}
      />
      <div className="flex flex-wrap items-center gap-2">
        <FileButton label="Choose a file" onFile={bring} />
        <p className="grow basis-56 text-sm leading-tight text-faded">
          Only the names are kept, and only on this device. No link carries them.
        </p>
      </div>
      <Alert>{read && isProblem(read) && read.problem}</Alert>
      {register?.groups && (
        <label>
          <span className="font-serif font-bold">It lists several classes</span>
          <Select
            value={group?.name ?? ''}
            options={[
              ['', `All of them: ${plural(register.pupils.length, 'pupil')}`],
              ...register.groups.map(
                ({ name, pupils: its }) => [name, `${name}: ${plural(its.length, 'pupil')}`] as const,
              ),
            ]}
            onChange={setGroupName}
          />
        </label>
      )}
      {props.children(
        pupils.filter((_, place) => !unticked.includes(keys[place]!)),
        group?.name,
      )}
      <ul
        aria-label="Names that were read"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,13rem),1fr))] gap-x-3 wrap-anywhere empty:hidden"
      >
        {pupils.map((pupil, place) => (
          <li key={place}>
            <Tick
              label={keys[place]!.startsWith('0') ? pupil.name : `${pupil.name} (listed again)`}
              checked={!unticked.includes(keys[place]!)}
              onChange={(isTicked) =>
                setUnticked(
                  isTicked ? unticked.filter((each) => each !== keys[place]) : [...unticked, keys[place]!],
                )
              }
            />
          </li>
        ))}
      </ul>
    </>
  );
}
