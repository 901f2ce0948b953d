import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { type Solve, type Tile, TILES, tilesOf } from '../rules/solve';
import { spokenTiles } from '../rules/telling';

/** Each sign is a line in a square of 20. */
const LOOKS: Record<Tile, { fill: string; sign: string; ink?: string }> = {
  flew: { fill: 'fill-[#a9d6e5]', sign: 'M12 3.5L6.5 10h7L8 16.5' },
  steady: { fill: 'fill-[#a3b577]', sign: 'M8 6l4 4-4 4' },
  unaided: { fill: 'fill-[#a3b577]', sign: 'M5.5 10.5l3 3.5 6-8' },
  stuck: {
    fill: 'fill-[#6b4420]',
    sign: 'M6 4.5h8L10 10l4 5.5H6l4-5.5z',
    ink: 'stroke-bone',
  },
  hint: { fill: 'fill-gold', sign: 'M7.3 7.3a2.7 2.7 0 1 1 4.1 2.3q-1.4.8-1.4 2M10 15v.1' },
  slip: { fill: 'fill-[#b5361b]', sign: 'M10 5v6.5M10 15v.1', ink: 'stroke-bone' },
};

export function TileSign({ tile, className = 'size-5' }: { tile: Tile; className?: string }): ReactElement {
  const { fill, sign, ink = 'stroke-outline' } = LOOKS[tile];
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true" className={`artwork ${className}`}>
      <rect
        x=".5"
        y=".5"
        width="19"
        height="19"
        rx="3"
        className={`stroke-outline dark:stroke-rule ${fill}`}
      />
      <path d={sign} className={`fill-none ${ink}`} strokeWidth="1.8" />
    </svg>
  );
}

/** The tiles shrink to stay on one line, so that two rows can be read against each other. */
export function Tiles({ solve, columns = 0 }: { solve: Solve; columns?: number }): ReactElement {
  const tiles = tilesOf(solve);
  return (
    <div
      role="img"
      aria-label={spokenTiles(solve)}
      className="grid gap-0.5"
      style={{ gridTemplateColumns: `repeat(${Math.max(1, columns, tiles.length)}, minmax(0, 1.5rem))` }}
    >
      {tiles.map((tile, index) => (
        <TileSign key={index} tile={tile} className="w-full" />
      ))}
    </div>
  );
}

/** Of the tiles that these solves have. */
export function Legend({ solves }: { solves: Solve[] }): ReactElement {
  const used = solves.flatMap(tilesOf);
  return (
    <p aria-hidden="true" className="flex flex-wrap gap-x-2.5 text-xs text-faded">
      {TILES.filter((tile) => used.includes(tile)).map((tile) => (
        <span key={tile} className="inline-flex items-center gap-1">
          <TileSign tile={tile} className="size-3.5" />
          {capitalised(tile)}
        </span>
      ))}
    </p>
  );
}
