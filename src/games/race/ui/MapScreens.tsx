// The screens between questions, up to the dig.
import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { COLUMN_LETTERS, parseSquare, type Point, squareName } from '../../../island/rules/grid';
import { Key } from '../../../ui/Key';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { CLUES_NEEDED } from '../rules/clues';
import { SIZE } from '../rules/course';
import { REACH } from '../rules/march';
import { chestOf, cluesWon, isLastLeg, questionsLeft, type Race } from '../rules/race';
import { playRace } from '../store';
import { ClueCards } from './ClueCards';
import { Controls } from './Controls';
import { HowToPlay } from './HowToPlay';
import { MapBeside, RaceMap } from './RaceMap';
import { Table } from './Table';
import { TeamBar } from './TeamBar';
import { useTurn } from './useTurn';

export const HEADING = 'mb-[0.3em] text-[1.4em] leading-tight wrap-anywhere';

const STEPS_NOTE = (
  <p className="mt-[0.3em] text-[0.8em] text-faded">North is up. A step is never diagonal.</p>
);

export function Briefing({ race, title }: { race: Race; title: string }): ReactElement {
  const { leg, course } = race;
  const { worth, questions, freeSteps } = chestOf(race);
  const name = isLastLeg(race) ? 'The last chest' : `Chest ${leg + 1} of ${course.chests.length}`;
  return (
    <>
      <MapBeside map={<RaceMap race={race} />}>
        <h1 dir="auto" className={HEADING}>
          {leg === 0 ? title : `${name}: ${REACH * worth} gold`}
        </h1>
        {leg === 0 ? <HowToPlay race={race} /> : <Table race={race} />}
      </MapBeside>
      <TeamBar race={race} />
      <Controls
        race={race}
        prompt={
          leg === 0
            ? `Each team needs something to write on${freeSteps > 0 ? `, and starts with ${plural(freeSteps, 'step')}` : ''}. ${name} is dug after ${plural(questions, 'question')}.`
            : `Everyone sets out from the new camp. Each step is now worth ${worth} gold.`
        }
        onward={leg === 0 ? 'First question' : 'Next question'}
      />
    </>
  );
}

export function NewClue({ race }: { race: Race }): ReactElement {
  return (
    <>
      <MapBeside map={<RaceMap race={race} />}>
        <h1 className={HEADING}>
          {cluesWon(race) > CLUES_NEEDED ? 'A spare clue! The chest is…' : 'A clue! The chest is…'}
        </h1>
        <ClueCards race={race} />
        {STEPS_NOTE}
      </MapBeside>
      <TeamBar race={race} />
      <Controls
        race={race}
        prompt={`Which squares are left? The dig is in ${plural(questionsLeft(race), 'question')}.`}
        onward="Next question"
      />
    </>
  );
}

export function Planting({ race }: { race: Race }): ReactElement {
  const { flags, course } = race;
  const [turn, pick] = useTurn(flags);
  const [column, setColumn] = useState<string>();
  const given = CLUES_NEEDED - cluesWon(race);
  function plant(at: Point | undefined): void {
    setColumn(undefined);
    if (at && turn !== undefined) playRace({ kind: 'flag', team: turn, at });
  }
  useKeys({
    ...Object.fromEntries(
      Array.from(COLUMN_LETTERS.slice(0, SIZE), (letter) => [letter.toLowerCase(), () => setColumn(letter)]),
    ),
    ...digitKeys((row) => plant(parseSquare(`${column}${row}`, SIZE))),
  });

  const prompt =
    turn === undefined ? (
      'All are in. To move a flag, choose its team.'
    ) : (
      <>
        {'Write a square, and show them together. '}
        <b className="inline-block">{`${course.teams[turn]} choose…`}</b>{' '}
        <span className="inline-block pointer-coarse:hidden">
          Click it, or type <Key>A–G</Key> <Key>1–7</Key>
        </span>
      </>
    );
  return (
    <>
      <MapBeside map={<RaceMap race={race} column={column} onSquare={plant} />}>
        <h1 className={HEADING}>Where is the chest?</h1>
        <ClueCards race={race} />
        {given > 0 && (
          <p className="mt-[0.3em] text-[0.8em]">{`The tide has brought in ${plural(given, 'clue')}.`}</p>
        )}
        {STEPS_NOTE}
      </MapBeside>
      <TeamBar
        race={race}
        turn={turn}
        slot={(team) =>
          team === turn && column ? `${column}_` : flags[team] && squareName(flags[team], SIZE)
        }
        onPress={pick}
      />
      <Controls
        race={race}
        prompt={prompt}
        onward="Race!"
        onUndo={column ? () => setColumn(undefined) : undefined}
      />
    </>
  );
}
