import { saveShelf } from '../../platform/saves';
import { RunRecordSchema } from './rules/record';

/** A run has its own key from its first second, so one cut off in any tab is still here. */
export const runs = saveShelf('layers/run/', RunRecordSchema);
