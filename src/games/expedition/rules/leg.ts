import { isRefusal, type Played, type Refusal } from '../../../core/result';
import { type Game, isSolved } from '../../../island/rules/game';
import { hasPoint, type Point, samePoint, squaresAround } from '../../../island/rules/grid';
import { obstacleAt } from '../../../island/rules/island';
import {
  applyMove,
  type Grant,
  type IslandEvent,
  type IslandRefusal,
  type Move,
  type PlayerMove,
  type TrialMove,
} from '../../../island/rules/moves';
import { isLand } from '../../../island/rules/walking';
import type { RelicName } from '../relics/list';
import type { Stop } from '../tide/run';
import type { Escape } from './escape';
import { islandOf, landOn, landSquare } from './island';
import { EMPTY_PACK, type Item, type Pack, packWith } from './items';
import type { Plan } from './plan';
import { challengesAt, hasWayHome } from './shore-plan';
import { judgeTrial } from './trials';

// One landing on one island: the island's rules, with loot, power-ups and trials laid over them.

interface Loot {
  at: Point;
  item: Item;
}

/** What searches decide, once the explorer is aboard. */
export interface Reckoning {
  wage: number;
  /** The route to the best haul that was possible. */
  best: Stop[];
}

export interface Leg {
  plan: Plan;
  game: Game;
  pack: Pack;
  /** What is still lying on the island. */
  loot: Loot[];
  relics: RelicName[];
  escape?: Escape;
  reckoning?: Reckoning;
}

export type LegMove = Exclude<PlayerMove, { kind: 'hint' }> | TrialMove | { kind: 'use'; item: Item };

export type LegEvent = IslandEvent | { kind: 'used' | 'found'; item: Item } | { kind: 'spotted'; loot: Loot };

export type LegRefusal =
  | IslandRefusal
  | Refusal<'not-here'>
  | { refusal: 'none-in-pack' | 'nothing-new'; item: Item };

type Result = Played<Leg, LegEvent> | LegRefusal;

export function startLeg(plan: Plan, pack: Pack, relics: RelicName[] = []): Leg {
  const island = islandOf(plan);
  const loot = plan.loot.map(({ at, item }) => ({ at: landSquare(at, island), item }));
  return { plan, game: landOn(island, plan.chartClue), pack, loot, relics };
}

/** Whether everything that the plan names is really on its island, and the boat can be reached. */
export function isPossible(plan: Plan): boolean {
  try {
    plan.tide?.hoards.forEach(challengesAt);
    const { size } = startLeg(plan, EMPTY_PACK).game.island;
    return size === plan.ground[0]?.length && (!plan.tide || hasWayHome(plan));
  } catch {
    return false;
  }
}

/** Makes the moves on the island, and then picks up any loot underfoot that nothing guards. */
function onIsland(leg: Leg, moves: Move[], before: LegEvent[] = []): Result {
  let { game } = leg;
  const events = [...before];
  for (const move of moves) {
    const played = applyMove(game, move);
    if (isRefusal(played)) return played;
    game = played.state;
    events.push(...played.events);
  }
  const lifted = events.flatMap((event) => (event.kind === 'sighted' ? event.squares : []));
  for (const loot of leg.loot) if (hasPoint(lifted, loot.at)) events.push({ kind: 'spotted', loot });

  const guarded = obstacleAt(game.island, game.player) && !isSolved(game, game.player);
  const found = guarded ? undefined : leg.loot.find(({ at }) => samePoint(at, game.player));
  if (!found) return { state: { ...leg, game }, events };
  return {
    state: {
      ...leg,
      game,
      loot: leg.loot.filter((each) => each !== found),
      pack: packWith(leg.pack, found.item, 1),
    },
    events: [...events, { kind: 'found', item: found.item }],
  };
}

function grantsOf(item: Item, { plan, game: { player: from } }: Leg): Grant[] {
  switch (item) {
    case 'rations':
      return [{ kind: 'turns', turns: plan.terms.rationTurns }];
    case 'spyglass':
      return [
        { kind: 'look', reach: plan.terms.spyglassReach },
        { kind: 'clue', gauge: { kind: 'within', from } },
      ];
    case 'compass':
      return [{ kind: 'clue', gauge: { kind: 'bearing', from } }];
    case 'key':
      return [{ kind: 'bypass' }];
  }
}

function spend(leg: Leg, item: Item): Result {
  const { game, pack } = leg;
  if (pack[item] === 0) return { refusal: 'none-in-pack', item };
  const grants = grantsOf(item, leg);
  const isKnown = (grant: Grant): boolean =>
    grant.kind === 'clue' &&
    game.clues.some(
      (clue) => clue.kind === grant.gauge.kind && 'from' in clue && samePoint(clue.from, game.player),
    );
  const hasFog = squaresAround(game.player, leg.plan.terms.spyglassReach, game.island.size).some(
    (square) => !hasPoint(game.seen, square) && isLand(game.island, square),
  );
  if (grants.some(isKnown) && !(item === 'spyglass' && hasFog)) return { refusal: 'nothing-new', item };
  return onIsland(
    { ...leg, pack: packWith(pack, item, -1) },
    grants.filter((grant) => !isKnown(grant)),
    [{ kind: 'used', item }],
  );
}

function playTrial(leg: Leg, move: TrialMove): Result {
  const moves = judgeTrial(leg.game, move);
  return moves ? onIsland(leg, moves) : { refusal: 'not-here' };
}

export function applyLegMove(leg: Leg, move: LegMove): Result {
  if (move.kind === 'use') return spend(leg, move.item);
  if (move.kind === 'try' || move.kind === 'settle') return playTrial(leg, move);
  const played = onIsland(leg, [move]);
  if (isRefusal(played) || played.state.game.outcome !== 'out-of-turns' || played.state.pack.rations === 0)
    return played;
  // Nobody starves with food in the pack or underfoot, so the step is taken again after eating.
  const fed = { ...leg, pack: packWith(leg.pack, 'rations', -1) };
  return onIsland(fed, [...grantsOf('rations', leg), move], [{ kind: 'used', item: 'rations' }]);
}
