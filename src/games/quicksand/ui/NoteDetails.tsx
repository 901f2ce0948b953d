import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { nameOf } from '../rules/isle';
import { couldLie } from '../rules/jottings';
import { explainNote, isAboutTreasure, type Placed, signOf } from '../rules/notes';
import { has } from '../rules/squares';
import { Gloss } from './signs/Gloss';
import { linesOfSign } from './signs/glyphs';
import type { Board } from './useBoard';

interface Props {
  board: Board;
  placed: Placed;
}

/** What a note's sign and its words mean, and what can be done with it. */
export function NoteDetails({ board: { game, play }, placed: { at, note } }: Props): ReactElement {
  const { isle } = game.puzzle;
  const tool = (kind: 'strike' | 'accuse', label: string, marked: number): ReactElement => (
    <Button
      aria-label={`${label}: note ${nameOf(isle, at)}`}
      aria-pressed={has(marked, at)}
      className="w-12 shrink-0 px-0 text-xs leading-none"
      onClick={firstTap(() => play({ kind, square: at }))}
    >
      {label}
    </Button>
  );
  return (
    <div className="flex items-start gap-1 pr-1 pb-1 pl-2 text-xs roomy:text-sm">
      <div className="grid min-w-0 grow gap-0.5">
        <Gloss glyphs={linesOfSign(signOf(isle, note)).flat()} isGolden={isAboutTreasure(note)} />
        <p className="text-faded">{explainNote(isle, note)}</p>
      </div>
      {couldLie(isle, note) && tool('accuse', 'Mark false', game.accused)}
      {tool('strike', 'Strike out', game.struck)}
    </div>
  );
}
