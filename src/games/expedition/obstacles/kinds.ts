import { COMMON_KINDS } from '../../../island/obstacles/kinds';
import type { Challenge, ObstacleKind, Trial } from '../../../island/rules/challenge';
import { DESCENT } from './descent/rules';
import { MUG } from './mug/rules';
import { STRONGBOX } from './strongbox/rules';

/** Each is dealt in its turn: as a plain question, as a hard obstacle, or as the guard of some loot. */
export const KINDS_BY_USE = {
  question: COMMON_KINDS,
  trial: { mug: MUG, descent: DESCENT },
  strongbox: { strongbox: STRONGBOX },
};

export const EXPEDITION_KINDS = {
  ...KINDS_BY_USE.question,
  ...KINDS_BY_USE.trial,
  ...KINDS_BY_USE.strongbox,
};

export function trialOf({ kind }: Challenge): Trial | undefined {
  const kinds: Record<string, ObstacleKind> = EXPEDITION_KINDS;
  return kinds[kind]?.trial;
}
