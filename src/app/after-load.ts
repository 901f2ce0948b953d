import { watchOverProgress } from '../logbook/safekeeping';
import { workOffline } from './offline';

/** Whatever the first screen can do without. */
export function afterLoad(): void {
  workOffline();
  watchOverProgress();
}
