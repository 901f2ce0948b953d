// Each piece is drawn about (0,0) and fits a square of 100.
import type { ReactElement } from 'react';
import type { Terrain } from '../../../island/rules/terrain';
import { inked } from '../../../island/ui/map/pieces';
import type { Item } from '../rules/items';

export const TERRAIN_PIECES: Record<Terrain['kind'], ReactElement> = {
  water: (
    <path
      d="M-18-5q6-7 12 0t12 0t12 0M-12 9q6-7 12 0t12 0"
      className="fill-none stroke-ripple"
      strokeWidth="3"
    />
  ),
  cliff: inked(
    <>
      <path d="M-4 38l26-62 25 62z" className="fill-stone" />
      <path d="M-47 40l14-38 7 4 14-48 18 34 6-2 16 50z" className="fill-stone" />
      <path d="M-12-42l4 30-7 16 9 36h34L12-10l-6 2z" className="fill-outline" opacity=".3" stroke="none" />
    </>,
  ),
  lighthouse: inked(
    <>
      <path d="M-44 42l8-18 20-6h34l18 8 8 16z" className="fill-stone" />
      <path d="M-16 28l5-50h22l5 50z" className="fill-bone" />
      <path d="M-14 12l1-16h26l1 16z" className="fill-accent" />
      <path d="M-9-22v-13h18v13z" className="fill-outline" />
      <path d="M-14-35L0-47l14 12zM-16-22h32" className="fill-accent" />
    </>,
  ),
  wreck: inked(
    <>
      <path d="M-2 8l12-46M-6-26l30 8" fill="none" strokeWidth="4" />
      <path d="M-5-25l27 8-8 12-5-4-6 5-12-6z" className="fill-bone" />
      <path d="M-36-4l68 18-8 14h-44q-14-10-16-32z" className="fill-wood" />
      <path d="M-38 30q8-8 16 0t16 0t16 0t16 0t12-2" className="fill-none stroke-ripple" strokeWidth="5" />
    </>,
  ),
  idol: inked(
    <>
      <path d="M-40 42l6-14h68l6 14z" className="fill-stone" />
      <path d="M-21 30l-2-62q23-18 46 0l-2 62z" className="fill-stone" />
      <path d="M-22-38h44l-3-8h-38z" className="fill-accent" />
      <path d="M-17-18h34M-3-18L-7 5H7L3-18M-9 16H9M-14-10h4M10-10h4" fill="none" strokeWidth="4" />
    </>,
  ),
};

/** Laid over the lighthouse, once it is lit. */
export const LAMPLIGHT = (
  <g transform="translate(0 -29)">
    <path d="M0 0l900-130v260zM0 0l-900-130v260z" className="animate-sweep fill-gold" opacity=".4" />
    <circle r="26" className="fill-glow" opacity=".7" />
    <path d="M-9 7V-6H9V7z" className="fill-gold stroke-outline" strokeWidth="3" />
  </g>
);

export const ITEM_PIECES: Record<Item, ReactElement> = {
  rations: inked(
    <>
      <path d="M-34 16q-6-34 28-36t32 28q-26 16-60 8z" className="fill-wood" />
      <path d="M-18-8l6 10M-4-12l6 10" className="stroke-bone" strokeWidth="4" />
      <path d="M20 6q-16-6-16 12t16 14q16 4 16-14T20 6l3-9" className="fill-accent" />
    </>,
  ),
  spyglass: inked(
    <g transform="rotate(-32)">
      <path d="M-40-6h24V6h-24z" className="fill-gold" />
      <path d="M-18-9H8V9h-26z" className="fill-wood" />
      <path d="M6-12h26v24H6z" className="fill-wood" />
      <path d="M30-15h9v30h-9zM4-12h6v24H4z" className="fill-gold" />
    </g>,
  ),
  compass: inked(
    <>
      <circle cy="-31" r="7" fill="none" />
      <circle cy="3" r="30" className="fill-gold" />
      <circle cy="3" r="22" className="fill-bone" />
      <path d="M12-13L5 7-5-1z" className="fill-accent" strokeWidth="2" />
      <path d="M-12 19L5 7-5-1z" className="fill-outline" strokeWidth="2" />
    </>,
  ),
  key: inked(
    <g transform="rotate(-35)">
      <path d="M-12-5h50v22h-8V9h-5v8h-8V5h-29z" className="fill-gold" />
      <circle cx="-22" r="17" className="fill-bone" />
      <path d="M-27-6v.1M-27 6v.1" strokeWidth="8" />
      <path d="M-14-4v8" />
    </g>,
  ),
};

export const SHIP = inked(
  <>
    <path d="M0 16v-56l14 5-14 5" className="fill-accent" />
    <path d="M4-26q26 14 24 36H4zM-5-20q-18 12-22 30h22z" className="fill-bone" />
    <path d="M-36 16h72l-14 18h-46z" className="fill-wood" />
  </>,
);
