// Programs on their way into the logbook, and out to a file.
import { createDocument } from '../logbook/documents';
import { logbook } from '../logbook/logbook';
import { freshId } from '../platform/entropy';
import { download } from '../platform/files';
import { fileNameOf } from './programs/file';
import type { Draft } from './programs/link';
import { PROGRAMS } from './programs/program';

export function addressOfKept(id: string): string {
  return `/code?p=${id}`;
}

/** Gives its address. */
export function keepProgram({ title, code }: Draft): string {
  const id = freshId();
  createDocument(logbook, PROGRAMS, id, { title, [`code ${id}`]: code });
  return addressOfKept(id);
}

export function saveProgram({ title, code }: Draft): void {
  download(new Blob([code], { type: 'text/x-python' }), fileNameOf(title));
}
