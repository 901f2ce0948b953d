import { type ReactElement, useEffect } from 'react';
import { hash } from '../../../core/hash';
import { isOnMap, type Point, stepFrom } from '../../../island/rules/grid';
import { useArrowKeys } from '../../../island/ui/ArrowPad';
import { useGame } from '../../../logbook/ui/useGame';
import { replaceAddress } from '../../../platform/address';
import { useUndisturbed } from '../../../platform/updates';
import { fetchAhead } from '../../../questions/library';
import { Button, LinkButton } from '../../../ui/Button';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { GameTable } from '../../../ui/GameTable';
import { Status } from '../../../ui/Status';
import { useKeys } from '../../../ui/useKeys';
import { type Lesson, owed, questionsLeft, rightFirstTime, stopsLeft } from '../rules/lesson';
import { describeStanding, titleOfLesson } from '../rules/narration';
import { homeworkAddress, type LessonPlace, placeOfLesson } from '../rules/record';
import { goOn, type LessonInPlay, playLesson, useLesson } from '../store';
import { Ending } from './Ending';
import { LessonDialog } from './LessonDialog';
import { LessonMap } from './LessonMap';

function go(to: Point): void {
  playLesson({ kind: 'go', to });
}

function WayOn({ lesson }: { lesson: Lesson }): ReactElement {
  useKeys({ Enter: goOn, Space: goOn });
  useArrowKeys((direction) => {
    const to = stepFrom(lesson.player, direction);
    if (isOnMap(to, lesson.island.size)) go(to);
  });
  const atEnd = owed(lesson).length > 0 ? 'Face the guardian' : 'Open the chest';
  return (
    <Button primary className="min-h-13 text-lg" aria-keyshortcuts="Enter" onClick={goOn}>
      {stopsLeft(lesson).length === 0
        ? atEnd
        : lesson.replies.length > 0
          ? 'Next question'
          : 'First question'}
    </Button>
  );
}

function Table({ game }: { game: LessonInPlay }): ReactElement {
  const { record, state: lesson } = game;
  const { island, outcome, showing, replies } = lesson;
  const message = useLesson((runner) => runner.message);
  useUndisturbed(!outcome && record.moves !== '');
  useEffect(() => fetchAhead(island.stops.map(({ question }) => question)), [island]);
  const caption =
    record.mode === 'placement'
      ? 'Placement: a question on each chapter, until a second miss'
      : titleOfLesson(record);

  return (
    <GameTable
      title={{ learn: 'Learn Python', study: 'Study', work: 'Assignment' }[placeOfLesson(record)]}
      caption={
        replies.length > 0 && !outcome
          ? `${titleOfLesson(record)} · ${rightFirstTime(lesson)} right first time`
          : caption
      }
      bar={
        // At the end of an assignment, a phone needs the room for the code.
        <div hidden={Boolean(outcome && record.work)} className="flex flex-wrap items-center gap-1">
          <p className="grow font-serif text-xl font-bold roomy:text-2xl">{`Questions left: ${questionsLeft(lesson)}`}</p>
          {record.work?.homework ? (
            <LinkButton to={homeworkAddress(record.work.homework)} className="text-sm">
              Back to the homework
            </LinkButton>
          ) : (
            <ConfirmedButton
              icon="flag"
              label="Stop"
              disabled={outcome !== null}
              title="Stop this lesson?"
              action="Stop"
              keep="Carry on"
              onConfirm={() => playLesson({ kind: 'give-up' })}
            >
              {record.work
                ? 'You will get a code for what you have answered so far.'
                : 'Your answers so far are kept.'}{' '}
              To finish it later instead, just leave the page.
            </ConfirmedButton>
          )}
        </div>
      }
      board={<LessonMap lesson={lesson} seed={hash(record.id)} onGo={outcome ? undefined : go} />}
    >
      <Status
        message={message ?? { text: describeStanding(lesson), serial: -1 }}
        className={outcome ? 'sr-only' : 'narration'}
      />
      {outcome ? <Ending game={game} /> : <WayOn lesson={lesson} />}
      {showing && <LessonDialog game={game} />}
    </GameTable>
  );
}

export default function LessonTable({ place }: { place: LessonPlace }): ReactElement | null {
  const game = useGame(useLesson, place);
  useEffect(() => {
    if (game === null) replaceAddress(`/${place}`);
  }, [game, place]);
  return game ? <Table key={game.record.id} game={game} /> : null;
}
