import * as v from 'valibot';
import { type Format, stampFromVersion1 } from '../../logbook/rules/format';
import {
  type HuntRecord,
  huntResult,
  HuntResultSchema,
  HUNTS,
  replayClassic,
  withVerdicts,
} from './rules/record';
const Version1 = v.looseObject({
  id: v.string(),
  island: v.string(),
  moves: v.string(),
  mode: v.optional(v.string()),
  day: v.optional(v.string()),
  par: v.nullish(v.number()),
});

/** Version 1 gave stars against par, and a result keeps those. */
function starsThen(
  { outcome, turns, hints }: NonNullable<HuntRecord['result']>,
  par?: number | null,
): number | undefined {
  if (outcome !== 'won' || typeof par !== 'number') return undefined;
  return turns <= par && hints === 0 ? 3 : turns <= par + 3 ? 2 : 1;
}

export const FORMAT: Format<HuntRecord> = {
  title: 'Treasure Hunt',
  kind: HUNTS,
  fromVersion1: (key, value) => {
    const { id, island, moves, mode, day, par } = v.parse(Version1, value);
    const result = key.startsWith('hunt/done/')
      ? v.parse(HuntResultSchema, value)
      : huntResult(replayClassic(withVerdicts({ island, moves }))!.at(-1)!);
    const practice = mode === 'guest' && day !== undefined ? true : undefined;
    return {
      ...stampFromVersion1(HUNTS, id),
      island,
      moves,
      mode,
      day,
      practice,
      par: par ?? undefined,
      stars: result && starsThen(result, par),
      result,
    };
  },
};
