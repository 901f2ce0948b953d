import { type ReactElement, useEffect } from 'react';
import { type Day, localDay } from '../../../core/days';
import type { Deal } from '../../../logbook/rules/kind';
import { useGame } from '../../../logbook/ui/useGame';
import { useOneScoredTry } from '../../../logbook/ui/useOneScoredTry';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { dailyCode, endlessCode, prepareAfter } from '../prepared';
import { parseCode } from '../rules/code';
import { type CrossingRecord, CROSSINGS, placeOfCrossing } from '../rules/record';
import { dealCrossing, useQuicksand } from '../store';
import { askProver } from '../worker-client';
import { CalendarButton } from './Calendar';
import { Charting } from './Charting';
import { Ending } from './Ending';
import { AfterGuide } from './Guided';
import { NewPuzzleButton } from './NewPuzzleButton';
import { Table } from './Table';

interface Props {
  /** Which puzzle: a day's, a link's, or with neither an endless one. */
  day?: Day;
  shared?: string;
}

async function dealAt({ day, shared }: Props): Promise<Deal<CrossingRecord>> {
  if (shared) return dealCrossing(shared, { mode: 'shared' });
  if (!day) return dealCrossing(await endlessCode('easy'));
  const late = day < localDay(new Date()) || undefined;
  return dealCrossing(await dailyCode(day), { mode: 'daily', day, late });
}

export function PuzzleAt({ day, shared }: Props): ReactElement {
  const mode = shared ? 'shared' : day ? 'daily' : undefined;
  // A daily or a link can be dealt again just the same, so it is stored only once it is played.
  const game = useGame(
    useQuicksand,
    placeOfCrossing({ mode, day, puzzle: shared }),
    () => dealAt({ day, shared }),
    mode !== undefined,
  );
  useOneScoredTry(useQuicksand, CROSSINGS, mode && game);
  const grade = game?.state.puzzle.grade;
  const code = game?.record.puzzle;
  useEffect(() => {
    // If that fails, the puzzle is made when it is wanted.
    const timer = setTimeout(() => grade && void prepareAfter(grade, day).catch(() => undefined), 2000);
    return () => clearTimeout(timer);
  }, [code, grade, day]);

  if (!game) return <Charting />;
  const tool = day ? <CalendarButton day={day} /> : <NewPuzzleButton game={game} />;
  return <Table key={code} game={game} tool={tool} ending={<Ending key={game.record.id} game={game} />} />;
}

export function DamagedLink(): ReactElement {
  return (
    <DeadEnd
      title="This link is damaged"
      reason="Part of its puzzle is missing or changed, perhaps cut short by a chat app. Your saved games are untouched."
    >
      <a href="#/daily" className="button button-primary">
        Today’s daily
      </a>
    </DeadEnd>
  );
}

/** A puzzle from outside is served only once the prover has solved it. */
export function SharedPuzzle({ code }: { code: string }): ReactElement {
  const puzzle = parseCode(code);
  const isSolvable = useAnswer(puzzle ? code : null, () => askProver((prover) => prover.isSolvable(puzzle!)));
  if (!puzzle || isSolvable === false) return <DamagedLink />;
  return isSolvable ? (
    <AfterGuide>
      <PuzzleAt shared={code} />
    </AfterGuide>
  ) : (
    <Charting />
  );
}

/** A link's fields, in any case, and without the punctuation that a sentence sticks to its end. */
export function fieldsOf(query: string): URLSearchParams {
  return new URLSearchParams(
    query
      .toLowerCase()
      .replaceAll('&amp;', '&')
      .replace(/(\?.*|[.,!)]|%20)+$/, ''),
  );
}
