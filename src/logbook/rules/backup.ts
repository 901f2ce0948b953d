// Reads a backup file; docs/formats.md describes it.
import * as v from 'valibot';
import { parseJson } from '../../core/json';
import { outgrows } from '../../core/json-size';
import type { Problem } from '../../core/result';

export const BACKUP_VERSION = 3;

/** A browser cannot hold much more than twice this as one text. Export never writes a larger file. */
export const LARGEST_BACKUP_MB = 250;

const Header = v.object({ app: v.literal('fogbound'), v: v.number() });
const SetAside = v.record(v.pipe(v.string(), v.startsWith('set-aside/')), v.string());
const Body = v.variant('v', [
  v.object({ v: v.literal(1), saves: v.record(v.string(), v.unknown()), setAside: SetAside }),
  v.object({
    v: v.picklist([2, 3]),
    settings: v.unknown(),
    games: v.array(v.unknown()),
    // Version 2 had its documents among its games.
    documents: v.optional(v.array(v.unknown()), []),
    large: v.optional(v.record(v.string(), v.string()), {}),
    setAside: SetAside,
  }),
]);

export type BackupBody = v.InferOutput<typeof Body>;

export function parseBackup(bytes: Uint8Array): BackupBody | Problem {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return {
      problem:
        'The file is not in UTF-8. If it was opened and saved again, save it as UTF-8, or use the original.',
    };
  }
  if (text.trim() === '') return { problem: 'The file is empty.' };
  if (outgrows(bytes)) return { problem: 'The file is not a backup: its brackets are nested far too deep.' };
  const data = parseJson(text);
  if (data === undefined)
    return { problem: 'The file is not valid JSON: it is not a backup, or it was cut short.' };
  if (!v.is(Header, data)) return { problem: 'The file is not a Fogbound backup.' };
  if (data.v > BACKUP_VERSION)
    return { problem: 'The backup comes from a newer release. Update Fogbound and try again.' };
  const body = v.safeParse(Body, data);
  return body.success ? body.output : { problem: 'The backup is damaged: its list of saves is missing.' };
}
