import { type ReactElement, useId, useRef, useState } from 'react';
import { sum } from '../../core/lists';
import { isProblem } from '../../core/result';
import { listed, plural, quoted, sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { deliver, type Delivery } from '../inbox';
import { contentsOf, readInBackground } from '../reader-client';
import { findCodes } from '../rules/code';
import { assignmentAddress } from '../store';
import { allowFiles, takeFiles } from './file-drop';

const LONGEST_PASTE = 5_000_000;
const TYPING_PAUSE_MS = 400;
const MOST_NAMED = 30;

type Outcome = Partial<Delivery> & { text: string; damaged?: string[] };

async function textsIn(files: File[]): Promise<{ text: string; problems: string[] }> {
  const read = { text: '', problems: [] as string[] };
  for (const file of files) {
    const contents = await contentsOf(file);
    const text =
      contents instanceof Uint8Array
        ? await readInBackground(contents, new AbortController().signal, async (reader) =>
            reader.readText(contents),
          )
        : contents;
    if (typeof text !== 'string' && isProblem(text))
      read.problems.push(`${quoted(file.name)}: ${text.problem}`);
    else read.text += `${text}\n`;
  }
  return read;
}

function Details({ outcome, open }: { outcome: Outcome; open?: string }): ReactElement {
  const { added = [], strangers = [], problems = [], damaged = [] } = outcome;
  return (
    <ul aria-label="Where the codes went" className="w-full text-sm wrap-anywhere empty:hidden">
      {added
        .filter(({ id }) => id !== open)
        .map(({ id, title, count }) => (
          <li key={id}>
            {`${count} for `}
            <a href={`#${assignmentAddress(id)}`} className="underline hover:text-accent">
              {title}
            </a>
          </li>
        ))}
      {problems.map((problem) => (
        <li key={problem} className="font-semibold text-accent">
          {problem}
        </li>
      ))}
      {!open && strangers.length > 0 && (
        <li>
          <b>For work that was deleted, or set on another device:</b> {listed(strangers.slice(0, MOST_NAMED))}
        </li>
      )}
      {!open &&
        damaged.slice(0, MOST_NAMED).map((line) => (
          <li key={line}>
            <b>Damaged or cut short, so ask for it again:</b> <bdi className="text-faded">{line}</bdi>
          </li>
        ))}
    </ul>
  );
}

/** It takes codes for any assignment. Where one is `open`, its report keeps and lists those that fit none. */
export function CodeBox({ open }: { open?: string }): ReactElement {
  const [outcome, setOutcome] = useState<Outcome>({ text: '' });
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const id = useId();

  async function add(text: string, problems: string[] = []): Promise<void> {
    clearTimeout(typing.current);
    if (text.length > LONGEST_PASTE)
      return setOutcome({ text: 'That is more than 5 million characters. Paste it in parts.' });
    const { codes, damaged } = findCodes(text);
    if (codes.length + damaged.length === 0)
      return setOutcome({ text: 'There is no code in that. A code begins “FOG1-”.', problems });
    if (box.current?.value === text) box.current.value = '';
    const delivery = await deliver(codes, damaged, open);
    const { added, repeats, strangers } = delivery;
    // Once the report has been drawn beneath it.
    if (open) setTimeout(() => box.current?.parentElement!.scrollIntoView(), TYPING_PAUSE_MS);
    setOutcome({
      ...delivery,
      damaged,
      problems: [...problems, ...delivery.problems],
      text: sentences([
        `Added ${plural(sum(added.map(({ count }) => count)), 'code')}.`,
        repeats > 0 && `${repeats} already here.`,
        strangers.length > 0 && `${strangers.length} for work that is not here.`,
        damaged.length > 0 && `${damaged.length} damaged.`,
      ]),
    });
  }
  function addFiles(...files: File[]): void {
    setOutcome({ text: 'Reading…' });
    void textsIn(files).then(({ text, problems }) => add(text, problems));
  }

  return (
    <div className="flex scroll-mt-12 flex-wrap items-center gap-2">
      <label htmlFor={id} className="w-full font-semibold md:w-auto">
        Paste codes
      </label>
      <textarea
        ref={box}
        id={id}
        rows={1}
        wrap="off"
        spellCheck={false}
        className="field w-auto grow basis-72 resize-none py-2 text-base"
        placeholder="A form’s responses, a chat or emails"
        onPaste={(event) => {
          if (event.currentTarget.value !== '') return;
          event.preventDefault();
          void add(event.clipboardData.getData('text/plain'));
        }}
        onDragOver={allowFiles}
        onDrop={(event) => takeFiles(event, addFiles)}
        // A code that is being typed in is not damaged, only unfinished.
        onInput={({ currentTarget: { value } }) => {
          clearTimeout(typing.current);
          typing.current = setTimeout(
            () => value.length <= LONGEST_PASTE && findCodes(value).codes.length > 0 && void add(value),
            TYPING_PAUSE_MS,
          );
        }}
      />
      <Button onClick={() => box.current!.value.trim() && void add(box.current!.value)}>Add codes</Button>
      <FileButton label="Codes from files" multiple onFile={addFiles} />
      <p role="status" className="w-full text-sm font-semibold empty:sr-only">
        {outcome.text}
      </p>
      <Details outcome={outcome} open={open} />
    </div>
  );
}
