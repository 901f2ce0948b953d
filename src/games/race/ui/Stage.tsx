import { type ReactElement, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { fetchAhead } from '../../../questions/library';
import { InLanguage } from '../../../questions/ui/InLanguage';
import { type RaceInPlay, useRace } from '../store';
import { Dig } from './Dig';
import { Briefing, NewClue, Planting } from './MapScreens';
import { Podium } from './Podium';
import { QuestionScreen } from './QuestionScreen';
import './stage.css';
import { usePosed } from './usePosed';

function AtQuestion({ game }: { game: RaceInPlay }): ReactNode {
  const posed = usePosed(game, game.state.rounds.length - 1);
  return posed && <QuestionScreen game={game} posed={posed} />;
}

function screenFor(game: RaceInPlay, hasJustMoved: boolean): ReactElement {
  const { state: race, record } = game;
  switch (race.phase) {
    case 'briefing':
      return <Briefing race={race} title={record.title} />;
    case 'clue':
      return <NewClue race={race} />;
    case 'flags':
      return <Planting race={race} />;
    case 'dug':
      return <Dig race={race} isLive={hasJustMoved && !record.moves.endsWith('U')} />;
    case 'over':
      return <Podium game={game} />;
    default:
      return <AtQuestion key={race.rounds.length} game={game} />;
  }
}

export function Stage({ game }: { game: RaceInPlay }): ReactElement {
  const message = useRace((runner) => runner.message);
  const { questions } = game.state.course;
  useEffect(() => fetchAhead(questions), [questions]);
  // A `:has()` on the root would restyle the page at every change of any text, in every mode.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-stage', true);
    return () => document.documentElement.removeAttribute('data-stage');
  }, []);
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only keeps the focus where it is
    <div
      className="flex grow flex-col gap-1.5 p-2"
      // After a click on an option or a team, Enter must still go on, and not press that again.
      onMouseDown={(event) => {
        if ((event.target as Element).closest('button:not(dialog *)') && document.hasFocus())
          event.preventDefault();
      }}
    >
      <InLanguage language={game.record.language} questions={questions}>
        {screenFor(game, message !== null)}
      </InLanguage>
      <p role="status" className="sr-only">
        <span key={message?.serial}>{message?.text}</span>
      </p>
    </div>
  );
}
