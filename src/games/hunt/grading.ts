import { sum } from '../../core/lists';
import { turnsIn } from '../../island/rules/review';
import { logbook } from '../../logbook/logbook';
import type { Entry } from '../../logbook/rules/kind';
import { askNavigator } from './navigator-client';
import { type HuntRecord, HUNTS, replayClassic } from './rules/record';
import { starsFor } from './rules/score';
import { useHunt } from './store';

const grading = new Set<string>();

/** Notes a win's stars in its record, whether or not it is still on show when the Navigator has judged it. */
export async function awardStars({ key, record }: Entry<HuntRecord>): Promise<void> {
  const states =
    record.result?.outcome === 'won' && !record.stars && !grading.has(key) && replayClassic(record);
  if (!states) return;
  grading.add(key);
  const { erasure } = logbook.connection;
  const judged = await Promise.all([
    askNavigator((navigator) => navigator.judge(turnsIn(states))),
    record.par ?? askNavigator((navigator) => navigator.par(record.island)),
  ]).catch(() => undefined);
  grading.delete(key);
  if (!judged || logbook.connection.erasure !== erasure) return;

  const waste = sum(judged[0].map(({ cost }) => cost));
  const note = {
    par: judged[1],
    waste: Math.floor(waste * 100) / 100,
    stars: starsFor(waste, record.result!.hints),
  };
  const { game, annotate } = useHunt.getState();
  if (game?.key === key) annotate(note);
  else logbook.save(HUNTS, { key, record: { ...record, ...note } });
}
