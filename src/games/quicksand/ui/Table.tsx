import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { useUndisturbed } from '../../../platform/updates';
import { Confirm } from '../../../ui/Confirm';
import { GameTable } from '../../../ui/GameTable';
import { HelpButton } from '../../../ui/HelpButton';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { askHint } from '../hinting';
import { dig } from '../judged-moves';
import { counterexample, fitting } from '../prover/judge';
import { slipsLeft } from '../rules/crossing';
import type { Coaching } from '../rules/guide';
import { describeOutcome, titleOfCrossing } from '../rules/narration';
import { type Known, sightOf } from '../rules/puzzle';
import { countOf, has, nameOf, QUICKSANDS } from '../rules/squares';
import { describeNote } from '../rules/wording';
import { type CrossingInPlay, playCrossing, useQuicksand } from '../store';
import { Controls } from './Controls';
import { FogMap } from './FogMap';
import { Instructions } from './Instructions';
import { NotesPanel } from './NotesPanel';
import { Stopwatch } from './Stopwatch';
import { useFooting } from './useFooting';
import { useSpotlight } from './useSpotlight';

interface Props {
  game: CrossingInPlay;
  /** A tool for choosing another puzzle. */
  tool: ReactNode;
  /** Leads the player, in the guided puzzle. */
  coaching?: Coaching;
  /** Shown once it is over. */
  ending: ReactNode;
}

export function Table({ game: { record, state: game }, tool, coaching, ending }: Props): ReactElement {
  const { puzzle, opened, player, pencil, struck, hint, slip, outcome } = game;
  const sight = useMemo(() => sightOf(puzzle, opened), [puzzle, opened]);
  const footing = useFooting(game);
  const [pointed, setPointed] = useState<number | null>(null);
  const [digging, setDigging] = useState(false);
  const spotlight = useSpotlight(game, coaching);
  const isPlayable = outcome === null || outcome === 'sunk';
  useUndisturbed(outcome === null && record.moves !== '');

  // The proofs for the next step are ready before it is taken.
  useEffect(() => {
    const timer = setTimeout(() => fitting(sight), 50);
    return () => clearTimeout(timer);
  }, [sight]);

  const supposed = slip && spotlight.touched === undefined ? counterexample(sight, slip) : undefined;
  const layout =
    outcome === 'won'
      ? { sand: puzzle.sand, treasure: puzzle.treasure, isReal: true }
      : supposed && { ...supposed, isReal: false };
  const underfoot = sight.notes.find(({ at }) => at === player);

  function choose(square: number): void {
    const hasNote = sight.notes.some(({ at }) => at === square);
    if (hasNote || supposed) spotlight.touch(hasNote ? square : null);
    footing.press(square);
  }

  function mark(as: keyof Known, square = footing.chosen): void {
    if (square === null) useQuicksand.getState().say('Choose a square of fog first.');
    else playCrossing({ kind: 'pencil', square, as });
  }

  function markByKey(digit: number): void {
    const underPointer = pointed !== null && !has(opened, pointed) ? pointed : null;
    if (digit <= 2) mark(digit === 1 ? 'sand' : 'firm', footing.chosen ?? underPointer);
  }

  /** The ring on the map is for the hint's square now. */
  function takeHint(): void {
    footing.clear();
    askHint();
  }

  const askToDig = (): void => setDigging(true);
  useKeys(
    isPlayable
      ? {
          ...digitKeys(markByKey),
          Enter: footing.step,
          Space: footing.step,
          Escape: footing.clear,
          h: takeHint,
          x: askToDig,
        }
      : {},
  );

  return (
    <GameTable
      title="Quicksand"
      caption={
        coaching ? (
          'A short guided puzzle'
        ) : (
          <>
            {titleOfCrossing(record)}
            <Stopwatch record={record} />
            {isPlayable && pencil.sand !== 0 && ` · ${countOf(pencil.sand)} of ${QUICKSANDS} pencilled`}
          </>
        )
      }
      bar={
        <div className="flex flex-wrap items-center gap-1">
          <p
            className={`grow font-serif text-xl font-bold whitespace-nowrap roomy:text-2xl ${slipsLeft(game) < 2 ? 'text-accent' : ''}`}
          >
            {`Slips left: ${slipsLeft(game)}`}
          </p>
          <ToolButton icon="spade" label="Dig" disabled={!isPlayable} onClick={askToDig} />
          <ToolButton icon="lantern" label="Hint" disabled={!isPlayable} onClick={takeHint} />
          {tool}
          <HelpButton>
            <Instructions />
          </HelpButton>
        </div>
      }
      board={
        <FogMap
          sight={sight}
          player={player}
          marks={pencil}
          struck={struck}
          lit={layout ? [] : sight.notes.filter(({ at }) => has(spotlight.lit, at))}
          ringed={
            supposed ? slip!.square : (footing.chosen ?? (hint && hint.stage > 1 ? hint.square : undefined))
          }
          isPoised={footing.isPoised}
          layout={layout}
          onChoose={isPlayable ? choose : undefined}
          onPoint={setPointed}
          onInspect={isPlayable ? footing.choose : undefined}
          onPencil={
            isPlayable
              ? (square) => mark(has(pencil.sand | pencil.firm, square) ? 'firm' : 'sand', square)
              : undefined
          }
        />
      }
    >
      <p aria-live="polite" className="sr-only">
        {footing.chosen !== null
          ? `${nameOf(footing.chosen)} is chosen${has(pencil.sand, footing.chosen) ? ', and pencilled quicksand' : has(pencil.firm, footing.chosen) ? ', and pencilled firm' : ''}.${footing.canStep ? ' Step goes there.' : ''}`
          : `You are on ${nameOf(player)}.${underfoot ? ` Its note: ${describeNote(underfoot.note)}` : ''}`}
      </p>
      {isPlayable ? (
        <>
          <NotesPanel
            game={game}
            notes={sight.notes}
            spotlight={spotlight}
            coaching={coaching}
            above={outcome === 'sunk' && ending}
            below={record.sunkAfter !== undefined && ending}
          />
          <Controls footing={footing} pencil={pencil} onPencil={mark} />
        </>
      ) : (
        <>
          <Status message={{ text: describeOutcome(game), serial: 0 }} className="sr-only" />
          {ending}
        </>
      )}
      {digging && (
        <Confirm
          focusesAction
          title={`Dig at ${nameOf(player)}?`}
          action="Dig here"
          keep="Not yet"
          onCancel={() => setDigging(false)}
          onConfirm={() => {
            setDigging(false);
            dig();
          }}
        >
          You dig where you stand. Unless the notes prove that the treasure is here, it is a slip.
        </Confirm>
      )}
    </GameTable>
  );
}
