import { useRef, useState } from 'react';
import { afterFrame } from '../../platform/timing';
import { readDoc, saveChange } from '../documents';
import { logbook } from '../logbook';
import { type Doc, type DocumentKind, mergeDocuments } from '../rules/document';
import { useLogbook } from './useLogbook';

interface Live {
  doc: Doc;
  /** With any change that has been made since this was drawn. */
  latest: () => Doc;
  /** `make` gives what to merge in. If the screen shows it already, the rest is drawn again only after that frame. */
  change: (make: (doc: Doc) => Doc, isOnShow?: boolean) => void;
}

/** A document that is saved at every keystroke, and follows other tabs. Give its component the id as a key. */
export function useLiveDocument(kind: DocumentKind, id: string): Live | undefined {
  const stored = useLogbook(id, (reader) => readDoc(reader, kind, id));
  // Keys can come faster than the logbook is read, or the page drawn.
  const written = useRef<Doc>(undefined);
  const [drawn, setDrawn] = useState<Doc>();
  const redraw = (): void => setDrawn(written.current);
  if (!stored) return undefined;

  const latest = (): Doc => mergeDocuments(written.current, stored);

  function change(make: (doc: Doc) => Doc, isOnShow?: boolean): void {
    const doc = latest();
    const made = make(doc);
    saveChange(logbook, kind, made);
    written.current = mergeDocuments(doc, made);
    if (isOnShow) void afterFrame().then(redraw);
    else redraw();
  }

  return { doc: mergeDocuments(drawn, stored), latest, change };
}
