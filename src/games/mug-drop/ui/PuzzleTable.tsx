import { type ReactElement, useState } from 'react';
import { sentences } from '../../../core/words';
import type { Running } from '../../../logbook/runner';
import { useGame } from '../../../logbook/ui/useGame';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { GameTable } from '../../../ui/GameTable';
import { NextButton } from '../../../ui/NextButton';
import { Pager } from '../../../ui/Pager';
import { ResultCard } from '../../../ui/ResultCard';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { nextAddress, readProgress, usePuzzle } from '../puzzle-store';
import { type ListedPuzzle, puzzleOn, type Theme, THEMES } from '../rules/ladder';
import { describeLastDrop } from '../rules/narration';
import { parseDrop } from '../rules/notation';
import { type Drop, opponentOf } from '../rules/position';
import { describeTask, PUZZLES_PATH } from '../rules/puzzle';
import { reasonFor, threatsOf } from '../rules/reasons';
import type { Try, TryRecord } from '../rules/try';
import { Hands } from './Hands';
import { Ladder } from './Ladder';
import { Rack } from './Rack';
import { useAim } from './useAim';
import { usePuzzlePlay, useSolution } from './usePuzzlePlay';

interface Props {
  listed: ListedPuzzle;
  theme?: Theme;
}

function describeEnd({ outcome, puzzle, drops, attempt }: Try): string {
  if (outcome === 'solved')
    return puzzle.save
      ? `Saved! It ${reasonFor(puzzle.start, parseDrop(drops[0]!)!)}. Every other move loses.`
      : 'Solved!';
  if (drops.length === 0) return '';
  if (attempt.position.result === opponentOf(puzzle.start.turn)) return 'That loses to three in a row.';
  return puzzle.save ? 'That loses.' : `That does not force a win in ${puzzle.winIn}.`;
}

function Table({ listed, theme, game }: Props & { game: Running<TryRecord, Try> }): ReactElement {
  const { message, play, say, begin, isFollowing } = usePuzzle();
  const { puzzle, drops, attempt, outcome } = game.state;
  const { position, movesLeft } = attempt;
  const [isShowing, setShowing] = useState(false);
  const progress = useLogbook(null, readProgress);
  const isDaily = puzzleOn(useToday()) === listed;
  const drop = (made: Drop): void => void play({ kind: 'drop', drop: made });
  const concede = (): void => void play({ kind: 'concede' });
  const enabled = usePuzzlePlay({
    puzzle,
    drops,
    position,
    movesLeft,
    isOver: outcome !== null,
    isFollowing,
    onReply: drop,
    onHopeless: concede,
  });
  const aim = useAim({ position, enabled, onDrop: drop, say });
  const frames = useSolution(outcome && (isShowing || drops.length === 0) ? puzzle : null);
  const [step, setStep] = useState(0);
  const solution = frames?.[step];
  const next = progress && `#${nextAddress(progress, theme)}`;
  const tryAgain = (): void => begin({ puzzle: listed.text, moves: '' }, true);
  const threats =
    outcome === 'missed' && !position.result ? threatsOf(position, opponentOf(puzzle.start.turn)) : [];
  useKeys({
    Enter: outcome && next ? () => (outcome === 'solved' ? (location.hash = next) : tryAgain()) : undefined,
  });

  const onward = (
    <a href={next} className={`button ${outcome === 'solved' ? 'button-primary grow' : ''}`}>
      Next puzzle
    </a>
  );
  const news = drops.length > 0 && outcome !== 'solved' && describeLastDrop(position);
  const standing = outcome
    ? sentences([describeEnd(game.state), news])
    : sentences([news, describeTask(puzzle, Math.max(1, movesLeft))]);
  const text = solution?.text ?? (message && !message.isRoutine ? message.text : standing);
  return (
    <GameTable
      title="Mug Drop puzzle"
      bar={
        <div className="flex items-center gap-1">
          <p className="grow leading-tight">
            <b className="block font-serif text-xl roomy:text-2xl">
              {puzzle.save ? 'Find the only save' : `Win in ${puzzle.winIn}`}
            </b>{' '}
            <span className="text-sm text-faded">
              {[
                isDaily && 'Puzzle of the day',
                `Level ${listed.rung}`,
                (outcome ?? theme) && THEMES[listed.theme],
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </p>
          <ConfirmedButton
            icon="lantern"
            label="Answer"
            disabled={solution !== undefined}
            ask={!outcome}
            title="Show the answer?"
            action="Show it"
            keep="Keep trying"
            onConfirm={() => {
              if (!outcome) concede();
              setShowing(true);
            }}
          >
            It counts as a miss.
          </ConfirmedButton>
          <ToolButton icon="menu" label="Puzzles" onClick={() => (location.hash = PUZZLES_PATH)} />
        </div>
      }
      board={
        <Rack position={solution?.position ?? position} aim={aim} threats={solution?.threats ?? threats} />
      }
    >
      <Status message={{ text, serial: message?.serial ?? -1 }} className="narration" />
      {outcome ? (
        <ResultCard
          title={outcome === 'solved' ? 'Well found!' : 'Missed'}
          next={outcome === 'solved' ? onward : <NextButton onPress={tryAgain}>Try again</NextButton>}
          tools={
            outcome === 'solved' ? <ToolButton icon="again" label="Try again" onClick={tryAgain} /> : onward
          }
        >
          {frames && frames.length > 1 ? (
            <Pager
              isSecond
              index={step}
              last={frames.length - 1}
              onIndex={setStep}
              onClose={() => setShowing(false)}
            />
          ) : (
            progress && <Ladder steps={progress.steps} />
          )}
        </ResultCard>
      ) : (
        <Hands
          position={position}
          playing={puzzle.start.turn}
          owners={{ [puzzle.start.turn]: 'You' }}
          aim={aim}
          enabled={enabled}
        />
      )}
    </GameTable>
  );
}

export function PuzzleTable(props: Props): ReactElement | null {
  const { text } = props.listed;
  const game = useGame(usePuzzle, text, async () => ({ puzzle: text, moves: '' }), true);
  return game ? <Table key={game.record.id} game={game} {...props} /> : null;
}
