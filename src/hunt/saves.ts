import { saveShelf, saveSlot } from '../platform/saves';
import { FinishedHuntSchema, HuntRecordSchema } from './rules/record';

export const huntSlot = saveSlot('hunt/current', HuntRecordSchema);
export const dailySlot = saveSlot('hunt/daily', HuntRecordSchema);
export const guestSlot = saveSlot('hunt/guest', HuntRecordSchema);
export const finishedHunts = saveShelf('hunt/done/', FinishedHuntSchema);
