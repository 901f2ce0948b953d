import { type ReactElement, useState } from 'react';
import { addDays, type Day, localDay, MOST_DAYS_AHEAD } from '../../../core/days';
import { range } from '../../../core/lists';
import { Reader } from '../../../logbook/reader';
import type { Deal } from '../../../logbook/rules/kind';
import { useGame } from '../../../logbook/ui/useGame';
import { useOneScoredTry } from '../../../logbook/ui/useOneScoredTry';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { useTimeout } from '../../../ui/useTimeout';
import { dailyCode, endlessCode, prepareAfter } from '../prepared';
import { gradeOn, kindOn } from '../rules/calendar';
import { parseCode } from '../rules/code';
import { kindOfIsle } from '../rules/days';
import type { DayKind } from '../rules/days/kind';
import type { Puzzle } from '../rules/puzzle';
import { type CrossingRecord, CROSSINGS, placeOfCrossing, triesAt } from '../rules/record';
import { dealCrossing, useQuicksand } from '../store';
import { askProver } from '../worker-client';
import { Charting } from './Charting';
import { AfterGuide, GuidedPuzzle, useIntroduction } from './Guided';
import { Sitting } from './Sitting';
import type { Arrival } from './useArrival';

/** Which puzzle: a day's, a link's, or with neither an endless one. */
interface Which {
  day?: Day;
  shared?: string;
}

type Props = Which & Arrival;

async function dealAt({ day, shared }: Which): Promise<Deal<CrossingRecord>> {
  if (shared) {
    const [tried] = await new Reader().list(CROSSINGS, triesAt(shared), 1);
    return dealCrossing(shared, { mode: 'shared', practice: tried && true });
  }
  if (!day) return dealCrossing(await endlessCode('easy'));
  return dealCrossing(await dailyCode(day), { mode: 'daily', day });
}

function Dealt({
  day,
  shared,
  onNewKind,
  ...arrival
}: Props & { onNewKind: (kind: DayKind) => void }): ReactElement {
  const mode = shared ? 'shared' : day ? 'daily' : undefined;
  // A daily or a link can be dealt again just the same, so it is stored only once it is played.
  const game = useGame(
    useQuicksand,
    placeOfCrossing({ mode, day, puzzle: shared }),
    () => dealAt({ day, shared }),
    mode !== undefined,
  );
  useOneScoredTry(useQuicksand, CROSSINGS, mode && game);
  const isIntroduced = useIntroduction(game, onNewKind);
  const grade = game?.state.puzzle.grade;
  const kind = game?.state.puzzle.isle.kind;
  const code = game?.record.puzzle;
  // If that fails, the puzzle is made when it is wanted.
  useTimeout(code, 2000, () => grade && prepareAfter(grade, kind!, day).catch(() => undefined));

  return game && isIntroduced ? <Sitting key={code} game={game} {...arrival} /> : <Charting />;
}

/** A puzzle of a new kind leaves the table while its guided puzzle is played, so its clock does not run. */
export function PuzzleAt(props: Props): ReactElement {
  const [newKind, setNewKind] = useState<DayKind>();
  return newKind ? (
    <GuidedPuzzle kind={newKind} onDone={() => setNewKind(undefined)} />
  ) : (
    <Dealt {...props} onNewKind={setNewKind} />
  );
}

function DamagedLink(): ReactElement {
  return (
    <DeadEnd
      title="This link is damaged"
      reason="Part of its puzzle is missing or changed, perhaps cut short by a chat app. Your saved games are untouched."
      way={['Today’s daily', '/daily']}
    />
  );
}

/** A daily that could still add to a streak is that day's scored try, however it is reached. */
async function whichIs(code: string, puzzle: Puzzle): Promise<Which | null> {
  const days = range(0, MOST_DAYS_AHEAD).map((ahead) => addDays(localDay(new Date()), ahead));
  const alike = days.filter((day) => kindOn(day).id === puzzle.isle.kind && gradeOn(day) === puzzle.grade);
  for (const day of alike) if ((await dailyCode(day)) === code) return { day };
  return (await askProver((prover) => prover.isSolvable(puzzle))) ? { shared: code } : null;
}

/** A puzzle from outside is served only once the prover has solved it. */
export function SharedPuzzle({ code, query }: { code: string; query: string }): ReactElement {
  const puzzle = parseCode(code);
  const which = useAnswer(puzzle ? code : null, () => whichIs(code, puzzle!));
  if (!puzzle || which === null) return <DamagedLink />;
  return which ? (
    <AfterGuide kind={kindOfIsle(puzzle.isle)}>
      <PuzzleAt {...which} query={query} />
    </AfterGuide>
  ) : (
    <Charting />
  );
}
