import { type ReactElement, useEffect, useState } from 'react';
import { isProblem, type Problem } from '../../core/result';
import { findDocument, listDocuments } from '../../logbook/documents';
import { Reader } from '../../logbook/reader';
import { replaceAddress } from '../../platform/address';
import { freshId } from '../../platform/entropy';
import { DeadEnd } from '../../ui/DeadEnd';
import { deferred } from '../../ui/deferred';
import { useAnswer } from '../../ui/useAnswer';
import { unpackProgram } from '../programs/link';
import { BLANK_PROGRAM, FIRST_PROGRAM } from '../programs/playground';
import { PROGRAMS } from '../programs/program';
import { sandbox } from '../sandbox';
import type { Opened } from './Scratchpad';

// The editor arrives while Python starts.
const Scratchpad = deferred(async () => ({ default: (await import('./Scratchpad')).Scratchpad }));

async function open(fields: URLSearchParams): Promise<Opened | Problem> {
  const [packed, question, id] = [fields.get('s'), fields.get('q'), fields.get('p')];
  if (packed !== null) {
    const sent = await unpackProgram(packed);
    return isProblem(sent)
      ? sent
      : {
          ...sent,
          id: freshId(),
          remark: 'This came by a link. Change it, and you have a copy of your own.',
        };
  }
  if (question !== null) {
    const { fetchExercise } = await import('../../questions/library');
    const found = await fetchExercise(question.toLowerCase(), Number(fields.get('v')));
    if (!found)
      return { problem: 'There is no such question. The link may be damaged, or from a newer release.' };
    const typed = found.typed ? ` The question’s user types ${found.typed.join(', then ')}.` : '';
    const isValue = found.does.startsWith('gives ');
    const code = isValue ? found.code.replace(/.*$/, (last) => `print(${last})`) : found.code;
    return {
      id: freshId(),
      title: 'From a question',
      code: `${code}\n`,
      remark: `Change it, and see what happens.${typed}`,
    };
  }
  const program =
    id === null
      ? (await listDocuments(new Reader(), PROGRAMS))[0]
      : await findDocument(new Reader(), PROGRAMS, id);
  if (program) return { ...BLANK_PROGRAM, id: program.id, title: program.title };
  return id === null
    ? { ...FIRST_PROGRAM, id: freshId() }
    : { problem: 'That program is not in this logbook. To send one to someone, use Share.' };
}

function ProgramAt({ query }: { query: string }): ReactElement | null {
  const [last, setLast] = useState<Opened>();
  // Its first change gives a program an address, and the editor must carry on.
  const isSame = last !== undefined && query === `p=${last.id}`;
  const answer = useAnswer(
    isSame ? null : query,
    async () => (await Promise.all([open(new URLSearchParams(query)), Scratchpad.prepare!()]))[0],
  );
  const opened = isSame ? last : answer;
  if (opened && isProblem(opened))
    return (
      <DeadEnd
        title="This program cannot be opened"
        reason={opened.problem}
        way={['Your programs', '/code']}
      />
    );
  if (opened !== last) setLast(opened);
  return opened ? <Scratchpad key={opened.id} opened={opened} /> : null;
}

export default function CodePage({ query }: { query: string }): ReactElement | null {
  const fields = new URLSearchParams(query);
  const exercise = fields.get('exercise');
  const inCourse = exercise ? `/learn?step=${exercise}` : fields.has('exercises') && '/learn';
  useEffect(
    () => (inCourse ? replaceAddress(inCourse) : void sandbox.wake().catch(() => undefined)),
    [inCourse],
  );
  return inCourse ? null : <ProgramAt query={query} />;
}
