import { saveShelf, saveSlot } from '../../platform/saves';
import { FinishedMatchSchema, MatchSchema } from './rules/record';

export const matchSlot = saveSlot('mug-drop/current', MatchSchema);
export const finishedMatches = saveShelf('mug-drop/done/', FinishedMatchSchema);
