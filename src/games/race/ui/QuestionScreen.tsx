import { type ReactElement, type ReactNode, useState } from 'react';
import { plural } from '../../../core/words';
import { ReadAloud } from '../../../questions/ui/ReadAloud';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { firstTap } from '../../../ui/first-tap';
import { Icon } from '../../../ui/Icon';
import { Key } from '../../../ui/Key';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { type Card, cardsFor } from '../rules/cards';
import { describeMarks } from '../rules/narration';
import { hasJustWonClue, questionsLeft, type Race } from '../rules/race';
import { playRace, type RaceInPlay } from '../store';
import { BigQuestion, isRightCard, type Posed } from './BigQuestion';
import { ClueCards } from './ClueCards';
import { Controls } from './Controls';
import { Countdown } from './Countdown';
import { MapBeside, RaceMap } from './RaceMap';
import { TeamBar } from './TeamBar';
import { useTurn } from './useTurn';

interface Props {
  race: Race;
  posed: Posed;
  cards: Card[];
}

function Asking({ race, posed, cards }: Props): ReactElement {
  const round = race.rounds.at(-1)!;
  const [turn, pick] = useTurn(round.cards);
  const hasCards = cards.length > 0;
  function enter(card: number | null): void {
    if (!hasCards || turn === undefined || (card !== null && !cards[card])) return;
    playRace({
      kind: 'card',
      team: turn,
      card,
      isRight: card !== null && isRightCard(posed.question, cards[card]!),
    });
  }
  useKeys({
    ...digitKeys((digit) => enter(digit - 1)),
    ...Object.fromEntries(cards.map(({ label }, place) => [label.toLowerCase(), () => enter(place)])),
    x: () => enter(null),
  });

  let prompt: ReactNode = 'Write your answers, and show them together.';
  if (hasCards && turn === undefined) prompt = 'All are in. To change one, choose its team.';
  else if (hasCards)
    prompt = (
      <>
        {'Show your letters together. '}
        <b className="inline-block">{`${race.course.teams[turn!]} say…`}</b>{' '}
        {cards.map(({ label }) => (
          <Key key={label}>{label}</Key>
        ))}
      </>
    );
  return (
    <>
      <BigQuestion {...posed} round={round} isRevealed={false} onCard={enter} />
      <TeamBar
        race={race}
        turn={hasCards ? turn : undefined}
        slot={(team) => (round.cards[team] === null ? '–' : cards[round.cards[team] ?? -1]?.label)}
        onPress={hasCards ? pick : undefined}
      />
      <Controls race={race} prompt={prompt} onward="Reveal">
        {hasCards && (
          <Button className="px-2 text-sm" aria-keyshortcuts="X" onClick={() => enter(null)}>
            No answer <Key>X</Key>
          </Button>
        )}
      </Controls>
    </>
  );
}

function Marking({ race, posed }: Props): ReactElement {
  const round = race.rounds.at(-1)!;
  const { right } = round;
  const isByHand = round.cards.every((card) => card === undefined);
  const isAllRight = right.every(Boolean);
  function toggle(team: number): void {
    if (team < right.length) playRace({ kind: 'mark', teams: [team], isRight: !right[team] });
  }
  function markAll(): void {
    if (isByHand && !isAllRight) playRace({ kind: 'mark', teams: [...right.keys()], isRight: true });
  }
  useKeys({ ...digitKeys((digit) => toggle(digit - 1)), 0: markAll, Digit0: markAll });

  const slot = (team: number): ReactElement => (
    <span className="flex items-center gap-0.5">
      {isByHand && !right[team] ? <Key>{String(team + 1)}</Key> : null}
      {right[team] ? <span className="animate-star [--delay:0s]">✓</span> : !isByHand && '✗'}
    </span>
  );
  const prompt = (
    <>
      {isByHand && 'Mark each team that is right. '}
      <b className="inline-block text-[1.25em]">{describeMarks(race)}</b>
    </>
  );
  const onward =
    questionsLeft(race) === 0 ? 'To the map' : hasJustWonClue(race) ? 'See the clue' : 'Next question';
  return (
    <>
      <BigQuestion {...posed} round={round} isRevealed />
      <TeamBar race={race} lit={right} slot={slot} onPress={toggle} />
      <Controls race={race} prompt={prompt} onward={onward}>
        {isByHand && (
          <Button className="px-2 text-sm" aria-keyshortcuts="0" onClick={firstTap(markAll)}>
            All right <Key>0</Key>
          </Button>
        )}
      </Controls>
    </>
  );
}

export function QuestionScreen({ game, posed }: { game: RaceInPlay; posed: Posed }): ReactElement {
  const { state: race, record } = game;
  const { phase, rounds, course } = race;
  const [isMapOpen, setMapOpen] = useState(false);
  useKeys({ m: () => setMapOpen(true) });
  const Screen = phase === 'asking' ? Asking : Marking;
  const isThinking = phase === 'asking' && rounds.at(-1)!.cards.every((card) => card === undefined);
  const toDig = questionsLeft(race) - Number(phase === 'asking');
  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-3">
        <h1 className="text-xl">{`Question ${rounds.length} of ${course.questions.length}`}</h1>
        <p className="text-faded max-sm:sr-only">
          {toDig > 0 ? `${plural(toDig, 'more', 'more')}, then the dig` : 'The dig is next'}
        </p>
        {record.seconds && <Countdown seconds={record.seconds} isStopped={!isThinking} />}
        <span className="grow" />
        <ReadAloud
          {...posed}
          answer={posed.question.answer}
          isLettered
          explained={phase === 'asking' ? undefined : {}}
        />
        <Button className="px-2 text-sm" aria-keyshortcuts="M" onClick={() => setMapOpen(true)}>
          <Icon name="chart" /> Map <Key>M</Key>
        </Button>
      </div>
      <Screen race={race} posed={posed} cards={cardsFor(posed.question.answer, posed.wording, posed.seed)} />
      {isMapOpen && (
        <Dialog title="The clues so far" wide onDismiss={() => setMapOpen(false)}>
          <div className="flex h-[72dvh] flex-col">
            <MapBeside map={<RaceMap race={race} />}>
              <ClueCards race={race} />
            </MapBeside>
          </div>
        </Dialog>
      )}
    </>
  );
}
