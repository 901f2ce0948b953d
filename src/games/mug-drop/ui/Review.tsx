import { type ReactElement, useState } from 'react';
import { capitalised, plural, sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Pager } from '../../../ui/Pager';
import { ReviewTable } from '../../../ui/ReviewTable';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop } from '../engine-client';
import { BUDGETS, isProvable } from '../engine/budget';
import { describeVerdict } from '../engine/describe';
import { type Finding, findTurningPoint, type TurningPoint } from '../engine/turning-point';
import { type Frame, framesOf } from '../rules/frames';
import { type Match, positionOf } from '../rules/match';
import { describeDrop } from '../rules/narration';
import { parseDrop } from '../rules/notation';
import { opponentOf, SIDES } from '../rules/position';
import { threatsOf } from '../rules/reasons';
import { type MatchRecord, replayMatch } from '../rules/record';
import { goTo } from '../store';
import { Hands } from './Hands';
import { Rack } from './Rack';
import { ThinkingBar } from './ThinkingBar';

function whatFollowed(match: Match, { index, played, punishment }: TurningPoint): Frame[] {
  const [before, after] = [match.positions[index]!, match.positions[index + 1]!];
  const [side, other] = [before.turn, opponentOf(before.turn)];
  const length = punishment.length;
  const winnersMoves = Math.ceil(length / 2);
  const cost =
    played === 'draw'
      ? 'With best play that only draws.'
      : length > 0
        ? `Now ${capitalised(other)} can force a win in ${plural(winnersMoves, 'move')}.`
        : 'That loses.';
  const text = `${capitalised(side)} played ${describeDrop(parseDrop(match.line[index]!)!)}. ${cost}`;
  return [
    { position: after, text, threats: after.result ? [] : threatsOf(after, other) },
    ...framesOf(after, punishment, side, 'That allows'),
  ];
}

function whatWasBetter(match: Match, { index, better, reward }: TurningPoint): Frame[] {
  const before = match.positions[index]!;
  const worth = capitalised(describeVerdict(better.verdict, before));
  return framesOf(before, [better.drop, ...reward], before.turn, `${worth}:`);
}

function describeFinding(
  finding: Finding | undefined,
  match: Match,
  checking?: number,
): [title: string, text: string] {
  if (!finding)
    return [
      'Still working',
      `Going back through the game${checking === undefined ? '' : `: now at move ${checking}`}. ${isProvable(match.setup) ? 'The early moves take longest.' : 'This set-up may be too large to prove.'}`,
    ];
  if (finding.kind === 'resigned')
    return [
      `Resigning threw away the ${finding.worth}`,
      `With best play from here, it is a proven ${finding.worth} for ${capitalised(match.resigned!)}.`,
    ];
  if (finding.kind === 'unsettled')
    return [
      'It cannot tell',
      sentences([
        finding.index < match.made &&
          `No move${match.computer ? ' of yours' : ''} after move ${finding.index} threw anything away.`,
        `This set-up is too large to prove ${finding.index < match.made ? 'before that' : 'from here'}${match.computer?.level === 'master' ? ', for Master too' : ''}.`,
      ]),
    ];
  return [
    'Nothing was thrown away',
    `Every move${match.computer ? ' of yours' : ''} is proven to have kept the best result on offer.`,
  ];
}

interface Props {
  record: MatchRecord;
  onClose: () => void;
}

export default function Review({ record, onClose }: Props): ReactElement {
  const [match] = useState(() => replayMatch(record)!);
  const [progress, setProgress] = useState<{ move?: number; positions?: number }>({});
  const [shown, setShown] = useState({ isBetter: false, step: 0 });
  const finding = useAnswer(match, (signal) => {
    const positions = match.positions.slice(0, match.made + 1);
    return findTurningPoint(
      positions,
      SIDES.filter((side) => side !== match.computer?.side),
      (position) => {
        const move = positions.indexOf(position) + 1 || undefined;
        setProgress({ move });
        return bestDrop(position, {
          signal,
          budget: BUDGETS.review,
          onProgress: (count) => setProgress({ move, positions: count }),
        });
      },
      match.resigned,
    );
  });
  const point = finding?.kind === 'found' ? finding : undefined;
  const frames = point ? (shown.isBetter ? whatWasBetter : whatFollowed)(match, point) : [];
  const frame = frames[shown.step];
  const [title, text] = point
    ? [`Move ${point.index + 1} threw away the ${point.better.verdict.value}`, frame!.text]
    : describeFinding(finding, match, progress.move);

  function tryAgain(): void {
    goTo({ record, state: match }, point?.index ?? match.made);
    onClose();
    location.hash = '/mug-drop';
  }

  return (
    <ReviewTable
      heading={title}
      headingClass="text-lg leading-tight text-accent"
      onClose={onClose}
      tools={point && <ToolButton icon="again" label="Try again" onClick={tryAgain} />}
      board={
        <>
          <Rack position={frame?.position ?? positionOf(match)} threats={frame?.threats} />
          {!finding && <ThinkingBar who="Searching" positions={progress.positions} />}
        </>
      }
    >
      <p role="status" className="narration">
        {text}
      </p>
      <Hands position={frame?.position ?? positionOf(match)} />
      {point && (
        <>
          <Pager
            index={shown.step}
            last={frames.length - 1}
            onIndex={(step) => setShown({ ...shown, step })}
            onClose={onClose}
          />
          <Button onClick={() => setShown({ isBetter: !shown.isBetter, step: 0 })}>
            {shown.isBetter ? 'See the move played' : 'See the better move'}
          </Button>
        </>
      )}
      {finding && !point && match.resigned && (
        <Button primary onClick={tryAgain}>
          Try again
        </Button>
      )}
    </ReviewTable>
  );
}
