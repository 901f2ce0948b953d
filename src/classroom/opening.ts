// Goes to an assignment of any size. One that is too long for an address waits in the tab's history.
import { LONGEST_LINK } from '../core/packing';
import { findPackedWork, type Holder, LINKS } from './rules/envelope';
import { FROM_FILE } from './rules/work-file';

/** False if the text has no such link. */
export function openWork(text: string, holder: Holder, more = ''): boolean {
  const packed = findPackedWork(text, holder);
  if (!packed) return false;
  const isHeld = packed.length > LONGEST_LINK;
  // It ends in its checksum, which gives each an address of its own.
  location.hash = LINKS[holder].address + (isHeld ? FROM_FILE + packed.slice(-8) : packed) + more;
  if (isHeld) history.replaceState({ packed }, '');
  return true;
}

/** What an address's packed part holds or stands for. Undefined if its file must be asked for. */
export function wholePacked(packed: string): string | undefined {
  return packed.startsWith(FROM_FILE) ? (history.state as { packed?: string } | null)?.packed : packed;
}
