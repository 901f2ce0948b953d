// A friend's link to a map that has been played here.
import { Reader } from '../../logbook/reader';
import { listAt } from '../../logbook/rules/lists';
import { useSettings } from '../../platform/settings';
import { type HuntRecord, HUNTS, ownOnMap, placeOfMap } from './rules/record';
import { makeRivalQuery, type Rival, rivalFrom } from './rules/rival';
import { useHunt } from './store';

/** Whether it has its par and stars, so that showing it adds nothing to it. */
function isGraded({ par, stars, result }: HuntRecord): boolean {
  return par !== undefined && (stars !== undefined || result?.outcome !== 'won');
}

/** Shows the try that counted, whatever practice has been begun on the map since. One's own link is no reply. */
export async function showScoredTry(island: string, rival: Rival, signal: AbortSignal): Promise<void> {
  const place = placeOfMap(island);
  const [own] = await new Reader().list(HUNTS, ownOnMap(island), 1);
  const tries = await new Reader().list(HUNTS, listAt(place));
  const scored = own ?? tries.find(({ record }) => record.result && !record.practice);
  const { game, begin, resume, place: shownAt } = useHunt.getState();
  if (!scored || signal.aborted || (shownAt === place && game?.record.result && !game.record.practice))
    return;
  if (makeRivalQuery(rivalFrom(useSettings.getState().name, scored.record)) === makeRivalQuery(rival)) return;
  if (!own) resume(scored);
  // A hunt from the front page is shown as a copy, which is never stored.
  else if (isGraded(own.record)) begin({ ...own.record, mode: 'guest' }, true);
}
