import { saveShelf, saveSlot } from '../platform/saves';
import { FinishedHuntSchema, HuntRecordSchema } from './rules/record';

export const huntSlot = saveSlot('hunt/current', HuntRecordSchema);
export const finishedHunts = saveShelf('hunt/done/', FinishedHuntSchema);
