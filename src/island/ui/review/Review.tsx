import { type ReactElement, type ReactNode, useState } from 'react';
import { sum } from '../../../core/lists';
import { capitalised, plural, sentences } from '../../../core/words';
import { Dialog } from '../../../ui/Dialog';
import { Pager } from '../../../ui/Pager';
import { ReviewTable } from '../../../ui/ReviewTable';
import { ToolButton } from '../../../ui/ToolButton';
import { reasonFor, whyOutOfReach } from '../../navigator/reasons';
import type { Judgement } from '../../navigator/strategy';
import { COMMON_VIEWS } from '../../obstacles/views';
import { type Game, isMistake } from '../../rules/game';
import { DIRECTION_NAMES } from '../../rules/grid';
import type { Turn } from '../../rules/review';
import { possibleSquares, viewOf } from '../../rules/view';
import { ClueList } from '../ClueList';
import { Chart, type Dressing } from '../map/Chart';
import { Sheet } from '../map/Sheet';
import { MissedChallenge } from './MissedChallenge';
import { StepArrow } from './StepArrow';

interface Props {
  game: Game;
  turns: Turn[];
  /** One for each turn, once the Navigator has them. */
  judgements?: Judgement[];
  seed: number;
  dressing?: Dressing;
  tools?: ReactNode;
  onClose: () => void;
}

/** Less than this rounds to nothing. */
const SLIGHT = 0.05;

function isSound({ cost, chances }: Judgement): boolean {
  return cost < SLIGHT && !chances;
}

function describeTurn({ view, played }: Turn, judgement?: Judgement): string {
  const opening = `With ${plural(possibleSquares(view).length, 'square')} possible, you went ${DIRECTION_NAMES[played]}.`;
  if (!judgement) return opening;
  const { advised, cost, chances } = judgement;
  const outOfReach = whyOutOfReach(view);
  if (outOfReach) return `${opening} ${capitalised(outOfReach)}.`;
  const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
  const risk =
    chances &&
    `Yours cut the chance of winning from ${percent(chances.advised)} to ${percent(chances.played)}.`;
  if (advised === played) return `${opening} So would the Navigator: ${reasonFor(view, advised)}.`;
  if (isSound(judgement))
    return `${opening} The Navigator goes ${DIRECTION_NAMES[advised]}, but yours is as good.`;
  const advice = `The Navigator goes ${DIRECTION_NAMES[advised]}: ${reasonFor(view, advised)}.`;
  return sentences([opening, advice, cost >= SLIGHT && `Expected cost: ${cost.toFixed(1)} turns.`, risk]);
}

function summarise(judgements: Judgement[] = []): string {
  const costs = judgements.map(({ cost }) => cost);
  const sound = judgements.filter(isSound).length;
  const rest =
    sound < costs.length && sum(costs) >= SLIGHT
      ? ` The rest could be expected to cost ${sum(costs).toFixed(1)} turns.`
      : '';
  return `The end. ${sound} of ${plural(costs.length, 'move')} matched the Navigator’s or did as well.${rest}`;
}

export function Review({ game, turns, judgements, seed, dressing, tools, onClose }: Props): ReactElement {
  const [index, setIndex] = useState(0);
  const [showMissed, setShowMissed] = useState(false);
  const turn = turns[index];
  const judgement = judgements?.[index];
  const view = turn?.view ?? viewOf(game);
  const missed = game.encounters.filter(isMistake);

  return (
    <ReviewTable
      heading={turn ? `Move ${index + 1} of ${turns.length}` : 'The whole map'}
      onClose={onClose}
      tools={
        <>
          <ToolButton
            icon="book"
            label={`Missed (${missed.length})`}
            disabled={missed.length === 0}
            onClick={() => setShowMissed(true)}
          />
          {tools}
        </>
      }
      board={
        <Chart view={view} seed={seed} dressing={dressing} marks>
          <Sheet size={view.size}>
            {turn && judgement && judgement.advised !== turn.played && (
              <StepArrow view={view} direction={judgement.advised} advice />
            )}
            {turn && <StepArrow view={view} direction={turn.played} />}
          </Sheet>
        </Chart>
      }
    >
      <p role="status" className="min-h-20 font-serif leading-tight italic roomy:min-h-32 roomy:text-xl">
        {turn ? describeTurn(turn, judgement) : judgements && summarise(judgements)}
      </p>
      <div className="hidden grow tall:flex roomy:flex">
        <ClueList view={view} marks />
      </div>
      <div aria-hidden="true" className="mt-auto flex h-6 items-end gap-0.5">
        {turns.map((_, each) => (
          <span
            key={each}
            className={`flex-1 rounded-xs ${each === index ? 'bg-accent' : 'bg-rule'}`}
            style={{
              height: `${Math.min(100, 20 + 40 * (judgements?.[each]?.cost ?? 0) + (judgements?.[each]?.chances ? 40 : 0))}%`,
            }}
          />
        ))}
      </div>
      <Pager index={index} last={turns.length} onIndex={setIndex} onClose={onClose} />
      {showMissed && (
        <Dialog title="Missed questions" onDismiss={() => setShowMissed(false)}>
          {missed.map((encounter) => (
            <MissedChallenge
              key={`${encounter.at.x},${encounter.at.y}`}
              encounter={encounter}
              views={dressing?.views ?? COMMON_VIEWS}
            />
          ))}
        </Dialog>
      )}
    </ReviewTable>
  );
}
