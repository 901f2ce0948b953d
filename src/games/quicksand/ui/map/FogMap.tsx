import type { ReactElement } from 'react';
import { type Point, squareName } from '../../../../island/rules/grid';
import { Board } from '../../../../island/ui/map/Board';
import { Explorer } from '../../../../island/ui/map/Explorer';
import { Fog } from '../../../../island/ui/map/Fog';
import { Sheet } from '../../../../island/ui/map/Sheet';
import { Victory } from '../../../../island/ui/map/Victory';
import { isFogUsedUp } from '../../rules/bearings';
import { pointOf, squareAt } from '../../rules/isle';
import { has, squaresIn } from '../../rules/squares';
import { Cartouche } from './Cartouche';
import { Coastline, watersOf } from './Coastline';
import { Glow, squaresPath } from './Light';
import { Markings } from './Markings';
import { describeSquare, type Picture } from './picture';
import { Signs } from './Signs';
import { Spadework } from './Spadework';
import { useSpadework } from './useSpadework';

export interface FogMapProps extends Picture {
  onChoose?: (square: number) => void;
  onPoint?: (square: number | null) => void;
  onInspect?: (square: number) => void;
  onPencil?: (square: number) => void;
}

/** The notes name squares all the time, so these must be 12 px on the smallest phone. */
const LARGER_COORDINATES = { '--coordinates': '28px' };

/** Of a square that has something to show. */
const AT_THE_SHOULDER = { across: 47, down: -42, scale: 0.54 };

export function FogMap({ onChoose, onPoint, onInspect, onPencil, ...picture }: FogMapProps): ReactElement {
  const { sight, player, lit, layout } = picture;
  const { isle, opened, notes } = sight;
  const { size, land } = isle;
  const isWon = layout?.treasure === player;
  const stroke = useSpadework(isWon);
  const clear = layout?.isReal || isFogUsedUp(sight) ? land : opened;
  const isCrowded = isWon || notes.some(({ at }) => at === player) || has(isle.palms | isle.wrecks, player);

  const isLand = (point: Point): boolean => squareAt(isle, point) >= 0;
  const onLand = (act?: (square: number) => void): ((point: Point) => void) | undefined =>
    act && ((point) => (isLand(point) ? act(squareAt(isle, point)) : undefined));

  return (
    <Board
      size={size}
      home={pointOf(isle, player)}
      describe={(point) =>
        isLand(point) ? describeSquare(picture, squareAt(isle, point)) : `${squareName(point, size)}, water`
      }
      isInviting={isLand}
      onChoose={onLand(onChoose)}
      onPoint={onPoint && ((point) => onPoint(point && isLand(point) ? squareAt(isle, point) : null))}
      onInspect={onLand(onInspect)}
      onAlternate={onLand(onPencil)}
      style={LARGER_COORDINATES}
    >
      <Coastline isle={isle} />
      <Fog
        size={size}
        seen={[...watersOf(isle), ...squaresIn(clear).map((square) => pointOf(isle, square))]}
      />
      <Sheet size={size}>
        <path
          d={squaresPath(isle, land & ~clear)}
          className="fill-none stroke-fog-edge"
          strokeWidth="1.5"
          strokeDasharray="2 8"
        />
        <Glow isle={isle} lit={lit} />
      </Sheet>
      <Signs {...picture} />
      <Markings {...picture} layout={layout && stroke > 0 ? { ...layout, treasure: undefined } : layout} />
      {opened !== 0 && <Cartouche isle={isle} />}
      {stroke > 0 && <Spadework isle={isle} at={player} stroke={stroke} />}
      <Explorer at={pointOf(isle, player)} size={size} stance={isCrowded ? AT_THE_SHOULDER : undefined} />
      <Victory at={isWon && stroke === 0 ? pointOf(isle, player) : null} size={size} />
    </Board>
  );
}
