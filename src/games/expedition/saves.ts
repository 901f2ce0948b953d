import { saveShelf, saveSlot } from '../../platform/saves';
import { ExpeditionRecordSchema, FinishedExpeditionSchema } from './rules/record';

export const expeditionSlot = saveSlot('expedition/current', ExpeditionRecordSchema);
export const finishedExpeditions = saveShelf('expedition/done/', FinishedExpeditionSchema);
