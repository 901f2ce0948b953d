import { type ReactElement, type ReactNode, useEffect, useId } from 'react';
import { remember } from '../../platform/tab-memory';
import { fetchAhead } from '../../questions/library';
import type { Attempt } from '../../questions/rules/attempt';
import { isStatement } from '../../questions/rules/question';
import { Explanation } from '../../questions/ui/Explanation';
import { QuestionForm } from '../../questions/ui/QuestionForm';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Emblem } from '../../ui/Emblem';
import { useDeafness } from '../../ui/useDeafness';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { sceneFor } from '../obstacles/scenes';
import { answerMove } from '../rules/answering';
import { questionFor } from '../rules/challenge';
import { answersIn, type Encounter, type Game, missesIn } from '../rules/game';
import { obstacleAt } from '../rules/island';
import { describeClue } from '../rules/narration';
import { AttemptsLeft } from './AttemptsLeft';
import { Diorama } from './Diorama';
import type { TrialProps, Views } from './obstacle-view';
import { attemptName, useEncounter } from './useEncounter';

interface Props {
  /** Tells this game from any other. */
  id: string;
  game: Game;
  views: Views;
  onMove: TrialProps['onMove'];
  /** Shown once no challenge and no explanation is. */
  otherwise?: ReactNode;
  /** Offered below an obstacle's challenge. */
  wayRound?: ReactNode;
  /** Without it, the challenge stays on show until it is over. */
  onPutAside?: () => void;
}

function wayOn({ solved, challenge }: Encounter, isOpen: boolean): string {
  if (isStatement(challenge.questions[0])) return isOpen ? 'Next statement' : 'Continue';
  return solved ? 'Solved! Continue' : isOpen ? 'Try again' : 'Continue';
}

export function EncounterDialog({
  id,
  game,
  views,
  onMove,
  otherwise,
  wayRound,
  onPutAside,
}: Props): ReactElement {
  const shown = useEncounter(id, game, views);
  const ended = shown?.ended;
  const panel = useFocusOnShow<HTMLDivElement>(ended);
  const isDeaf = useDeafness(ended && 'steps' in ended ? attemptName(id, game) : undefined);
  const verdictId = useId();
  const { obstacles } = game.island;
  useEffect(() => fetchAhead(obstacles.flatMap(({ challenge }) => challenge.questions)), [obstacles]);
  if (!shown) return <>{otherwise}</>;

  const { encounter, isOpen } = shown;
  const { challenge, attempts, solved } = encounter;
  const view = views[challenge.kind]!;
  const scene = sceneFor(challenge, view);
  const misses = missesIn(encounter);
  const play: Props['onMove'] = (move) => {
    remember('attempt', attemptName(id, game, 1));
    onMove(move);
  };
  const answer = (attempt: Attempt): void => play(answerMove(encounter, attempt));
  const goOn = (): void => remember('attempt', '');

  function dismiss(): void {
    goOn();
    if (isOpen) onPutAside?.();
  }

  function body(): ReactNode {
    if ('Play' in view) return <view.Play encounter={encounter} ended={ended} onMove={play} />;
    if (ended && 'question' in ended) return <Explanation {...ended} />;
    const answers = answersIn(encounter);
    return (
      <>
        <p className="font-serif leading-tight text-faded italic empty:hidden [@media(max-height:24rem)]:hidden">
          {scene.story[misses]}
        </p>
        <QuestionForm question={questionFor(challenge, attempts.length)!} answers={answers} onAnswer={answer}>
          {scene.Controls && <scene.Controls answers={answers} onAnswer={answer} />}
        </QuestionForm>
      </>
    );
  }

  return (
    <Dialog
      key={`${id} ${game.encounters.length}`}
      title={scene.title}
      wide={'Play' in view}
      onDismiss={onPutAside && dismiss}
      emblem={'Play' in view && <Emblem className="size-11">{view.piece}</Emblem>}
    >
      {!('Play' in view) && <Diorama scene={scene} misses={misses} isSolved={solved} />}
      <AttemptsLeft encounter={encounter} isFirst={game.encounters.length === 1} />
      {/* The way on comes first in the markup, so that it takes the focus. */}
      <div ref={panel} className={`flex flex-col-reverse gap-3 ${isDeaf ? 'pointer-events-none' : ''}`}>
        {ended && (
          <Button primary className="sticky bottom-0" aria-describedby={verdictId} data-focus onClick={goOn}>
            {wayOn(encounter, isOpen)}
          </Button>
        )}
        <div id={verdictId}>
          {body()}
          {/* The page behind announces it too, but a screen reader hears only the dialog. */}
          {ended && solved && obstacleAt(game.island, encounter.at)?.gauge && (
            <p className="mt-3 font-serif text-lg font-bold text-accent">{`Your clue: the treasure is ${describeClue(game.clues.at(-1)!, game.island.size)}.`}</p>
          )}
        </div>
      </div>
      {!ended && challenge !== game.island.guardian && wayRound}
    </Dialog>
  );
}
