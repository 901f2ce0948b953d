import type { ReactElement } from 'react';
import { GameTable } from '../../../ui/GameTable';
import { AT_LANDING } from '../rules/puzzle';
import { LANDING } from '../rules/squares';
import { FogMap } from './FogMap';

/** An island all in fog, while its puzzle is read or made. */
export function Charting(): ReactElement {
  return (
    <GameTable
      title="Quicksand"
      caption="Charting the island…"
      bar={<div className="h-11" />}
      board={
        <div inert aria-hidden="true">
          <FogMap sight={{ opened: 0, notes: [] }} player={LANDING} marks={AT_LANDING} lit={[]} />
        </div>
      }
    >
      <div className="min-h-52" />
    </GameTable>
  );
}
