import { seededRandom } from '../../core/random';
import { makePythonObstacle, PYTHON } from '../../island/obstacles/python/rules';
import { ATTEMPTS } from '../../island/rules/challenge';
import { freshSeed } from '../../platform/entropy';
import { snippetById } from '../../questions/python/snippets';
import { bankOf, nameInBank } from '../../questions/rules/question';
import { scheduledIds, statementsAmong } from '../../questions/scheduling';
import { makeStrongbox, STRONGBOX } from './obstacles/strongbox/rules';
import type { Plan } from './rules/plan';

/** The same island, with its Python taken from the learner's schedule. */
export async function withScheduledPython(plan: Plan): Promise<Plan> {
  const ids = await scheduledIds(seededRandom(freshSeed()));
  const statements = statementsAmong(ids);
  const snippets = ids
    .filter((id) => bankOf(id) === 'snippet')
    .map((id) => snippetById(Number(nameInBank(id)))!);
  function reask(asks: string): string {
    if (PYTHON.questionsIn(asks)) return makePythonObstacle(statements.splice(0, ATTEMPTS));
    return STRONGBOX.questionsIn(asks) ? makeStrongbox(snippets.shift()!) : asks;
  }
  const { tide } = plan;
  return {
    ...plan,
    obstacles: plan.obstacles.map((obstacle) => ({ ...obstacle, asks: reask(obstacle.asks) })),
    tide: tide && {
      ...tide,
      hoards: tide.hoards.map((hoard) => (hoard.guard ? { ...hoard, guard: hoard.guard.map(reask) } : hoard)),
    },
  };
}
