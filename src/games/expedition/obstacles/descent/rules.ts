import { GUARDIAN } from '../../../../island/obstacles/guardian/rules';
import type { ObstacleKind } from '../../../../island/rules/challenge';

export const DESCENT_FLOORS = 20;

/** `d7:g3*4+5` is the shaft with seed 7, or that question instead. */
export const DESCENT = {
  name: 'mine shaft',
  needsPython: false,
  deal: (random) => `d${random.int(0, 2 ** 31 - 1)}:${GUARDIAN.deal(random)}`,
  questionsIn: (text) => GUARDIAN.questionsIn(/^d\d{1,10}:(.*)$/.exec(text)?.[1] ?? ''),
  // Its steps are only there to resume from. Replaying them would mean digging the shaft.
  trial: { judge: () => null, declaresPass: true },
} satisfies ObstacleKind;
