import { useState } from 'react';
import { type Doc, type DocumentKind, editOf, type Edits } from '../../logbook/rules/document';
import { useLiveDocument } from '../../logbook/ui/useLiveDocument';
import { freshId } from '../../platform/entropy';
import type { Draft } from '../programs/link';
import { isFrom, type Program, rewritten, type Version, viewProgram } from '../programs/program';

export interface Kept extends Draft {
  /** Absent until something has been changed. */
  program?: Program;
  /** As the editor takes it. */
  edition?: string;
  /** What was written elsewhere at the same time. */
  rivals: Version[];
  /** `code` is a frame behind what is typed, so that a key waits for nothing. This is not. */
  latestCode: () => string;
  type: (code: string) => void;
  /** Puts other code in the editor, in place of these versions, or else of the one shown. */
  replace: (code: string, replaced?: Version[]) => void;
  note: (edits: Edits) => void;
}

/** A program that is saved at every keystroke, and follows other tabs. Give its component the id as a key. */
export function useKept(kind: DocumentKind<Program>, id: string, first: Draft): Kept | undefined {
  const live = useLiveDocument(kind, id);
  const [sitting] = useState(freshId);
  if (!live) return undefined;

  const change = (make: (doc: Doc, needed: Edits) => Doc, isOnShow?: boolean): void =>
    live.change((doc) => make(doc, viewProgram(doc) ? {} : { title: first.title }), isOnShow);

  const program = viewProgram(live.doc);
  const [shown, ...others] = program?.versions ?? [];
  const code = shown?.value ?? first.code;
  return {
    program,
    title: program?.title ?? first.title,
    code,
    edition: shown && !isFrom(sitting, shown) ? `${shown.name} ${shown.stamp}` : undefined,
    rivals: others.filter(({ value }) => value !== code),
    latestCode: () => viewProgram(live.latest())?.versions[0]?.value ?? first.code,
    type: (text) => change((doc, needed) => rewritten(doc, sitting, text, needed, Date.now()), true),
    replace: (text, replaced) =>
      change((doc, needed) => rewritten(doc, freshId(), text, needed, Date.now(), replaced)),
    note: (edits) =>
      change((doc, needed) =>
        viewProgram(doc)?.versions[0]
          ? editOf(doc, edits, Date.now())
          : rewritten(doc, sitting, code, { ...needed, ...edits }, Date.now()),
      ),
  };
}
