import { saveShelf, saveSlot } from '../../platform/saves';
import { DailyRecordSchema, FinishedHuntSchema, HuntRecordSchema } from './rules/record';

export const huntSlot = saveSlot('hunt/current', HuntRecordSchema);
export const dailySlot = saveSlot('hunt/daily', DailyRecordSchema);
export const guestSlot = saveSlot('hunt/guest', HuntRecordSchema);
export const finishedHunts = saveShelf('hunt/done/', FinishedHuntSchema);
