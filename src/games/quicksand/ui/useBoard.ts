import { useMemo, useState } from 'react';
import { listed } from '../../../core/words';
import { digitKeys, type useKeys } from '../../../ui/useKeys';
import { useTimeout } from '../../../ui/useTimeout';
import { counterexample, fitting } from '../prover/judge';
import { goldenNotes, isFogUsedUp } from '../rules/bearings';
import type { Crossing } from '../rules/crossing';
import type { Coaching } from '../rules/guide';
import { nameOf } from '../rules/isle';
import { describeNote } from '../rules/notes';
import { caughtLiar, type Sight, sightOf } from '../rules/puzzle';
import { has, only } from '../rules/squares';
import type { FogMapProps } from './map/FogMap';
import { describeMarks, type Picture } from './map/picture';
import { type Bearings, useBearings } from './useBearings';
import { type Footing, type Keeper, useFooting } from './useFooting';
import { type Pencils, usePencils } from './usePencils';
import { type Spotlight, useSpotlight } from './useSpotlight';

export interface Board {
  game: Crossing;
  play: Keeper['play'];
  sight: Sight;
  footing: Footing;
  pencils: Pencils;
  bearings: Bearings;
  spotlight: Spotlight;
  isPlayable: boolean;
  map: FogMapProps;
  keys: Parameters<typeof useKeys>[0];
  /** For a screen reader. */
  whereabouts: string;
}

function describeWhereabouts(picture: Picture, { chosen, canStep }: Footing): string {
  const { isle, notes } = picture.sight;
  if (chosen !== null) {
    const marks = describeMarks(picture, chosen);
    return `${nameOf(isle, chosen)} is chosen${marks.length > 0 ? `, and ${listed(marks)}` : ''}.${canStep ? ' Step goes there.' : ''}`;
  }
  const underfoot = notes.find(({ at }) => at === picture.player);
  return `You are on ${nameOf(isle, picture.player)}.${underfoot ? ` Its note: ${describeNote(isle, underfoot.note)}` : ''}`;
}

/** The square of the note that a layout makes false, as a set. */
function liarIn(sight: Sight, sand: number): number {
  const liar = caughtLiar(sight, { sand, firm: sight.isle.land & ~sand });
  return liar ? only(liar.at) : 0;
}

/** Once the treasure is up, the whole island is shown, and so is its liar. */
function unveiled({ puzzle, ...game }: Crossing, sight: Sight): Partial<Picture> {
  const { sand, treasure } = puzzle;
  return {
    layout: { sand, treasure, isReal: true },
    lit: [],
    jottings: { ...game, crossed: 0, accused: liarIn(sight, sand) },
  };
}

/** All that choosing, stepping and pencilling need, on Quicksand's own page or in another game's dialog. */
export function useBoard(game: Crossing, keeper: Keeper, coaching?: Coaching): Board {
  const { puzzle, opened, player, hint, slip, outcome } = game;
  const sight = useMemo(() => sightOf(puzzle, opened), [puzzle, opened]);
  const footing = useFooting(game, keeper);
  const pencils = usePencils(game, keeper);
  const bearings = useBearings(sight, game);
  const spotlight = useSpotlight(game, coaching, bearings.isDigging ? goldenNotes(sight) : 0);
  const [pointed, setPointed] = useState<number | null>(null);
  const isPlayable = outcome === null || outcome === 'sunk';

  // The proofs for the next step are ready before it is taken.
  useTimeout(sight, 50, () => fitting(sight));

  const couldBe = slip && !spotlight.isElsewhere ? counterexample(sight, slip) : undefined;

  function choose(square: number): void {
    const hasNote = sight.notes.some(({ at }) => at === square);
    if (pencils.isCrossing && has(opened, square)) return pencils.cross(square);
    pencils.setCrossing(false);
    // On the way to the dig, a spent note does not take the light from the golden ones.
    const isPassed = bearings.isDigging && has(bearings.faded, square) && square !== player;
    if (hasNote && !isPassed) spotlight.touch(square);
    else if (couldBe) spotlight.lookAway();
    // Walking would end the slip, and take away the layout that the note is being read against.
    // Once only the dig is left, that layout is the map itself.
    const isReading = hasNote && couldBe && !isFogUsedUp(sight) && spotlight.touched !== square;
    if (!isReading) footing.press(square);
  }

  function jotOn(square: number): void {
    const { sand, firm } = pencils.marks;
    if (has(opened, square)) pencils.cross(square);
    else pencils.mark(has(sand | firm, square) ? 'firm' : 'sand', square);
  }

  const isPointingAt = (ground: number): boolean => pointed !== null && has(ground, pointed);
  const fog = footing.chosen ?? (isPointingAt(~opened) ? pointed : null);
  const ground = isPointingAt(opened) ? pointed! : player;
  const digits = [
    () => pencils.mark('sand', fog),
    () => pencils.mark('firm', fog),
    () => pencils.cross(ground),
  ];
  const keys = {
    ...digitKeys((digit) => digits[digit - 1]?.()),
    t: pencils.swap,
    f: puzzle.isle.hasLiar ? () => keeper.play({ kind: 'accuse', square: ground }) : undefined,
    Enter: footing.step,
    Space: footing.step,
    Escape: pencils.isCrossing ? () => pencils.setCrossing(false) : footing.clear,
  };

  const lit = couldBe && spotlight.touched === undefined ? 0 : spotlight.lit;
  const map: FogMapProps = {
    sight,
    player,
    jottings: couldBe ? { ...game, accused: liarIn(sight, couldBe.sand) } : game,
    proven: bearings.proven,
    faded: bearings.faded,
    isDigging: bearings.isDigging,
    lit: sight.notes.filter(({ at }) => has(lit, at)),
    ringed: couldBe ? slip!.square : (footing.chosen ?? (hint && hint.stage > 1 ? hint.square : undefined)),
    isPoised: footing.isPoised,
    layout: couldBe && { ...couldBe, isReal: false },
    onPoint: setPointed,
    ...(isPlayable && { onChoose: choose, onInspect: footing.choose, onPencil: jotOn }),
    ...(outcome === 'won' && unveiled(game, sight)),
  };
  const whereabouts = describeWhereabouts(map, footing);
  return {
    game,
    play: keeper.play,
    sight,
    footing,
    pencils,
    bearings,
    spotlight,
    isPlayable,
    map,
    keys,
    whereabouts,
  };
}
