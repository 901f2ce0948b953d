import type { ReactElement } from 'react';
import { type Day, describeDay } from '../../../core/days';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useSettings } from '../../../platform/settings';
import { Button, LinkButton } from '../../../ui/Button';
import { HelpButton } from '../../../ui/HelpButton';
import { NameForm } from '../../../ui/NameForm';
import { EXPEDITIONS } from '../rules/record';
import { describeRival, type Rival } from '../rules/rival';
import { PROLOGUE } from '../rules/story';
import { addressOfVoyage } from '../rules/week';
import { setOut } from '../sailing';
import { Instructions } from './Instructions';
import { Interlude } from './Interlude';
import { OtherVoyages } from './OtherVoyages';
import { RouteMap } from './RouteMap';
import { useSailing } from './useSailing';

const UNFINISHED_READ = 10;

/** So that a voyage is not lost from sight when Monday comes. */
function UnfinishedWeek(): ReactElement | null {
  const open = useLogbook(null, (reader) => reader.list(EXPEDITIONS, 'open', UNFINISHED_READ));
  const week = open?.find(({ record }) => record.week && !record.practice)?.record.week;
  return week ? (
    <LinkButton to={addressOfVoyage(week)} className="text-sm">
      Finish your voyage of {describeDay(week)}
    </LinkButton>
  ) : null;
}

export function Prologue({ week, rival }: { week?: Day; rival?: Rival }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const [sailing, sail] = useSailing((signal) => setOut({ week }, signal));
  return (
    <Interlude
      title={week ? 'Voyage of the week' : 'Expedition'}
      tools={
        <HelpButton>
          <Instructions />
        </HelpButton>
      }
    >
      <RouteMap found={0} />
      <p className="font-serif leading-snug italic tall:text-lg md:text-lg">{PROLOGUE}</p>
      <p className="leading-snug">
        On each of five islands, find the treasure, then race the tide to your boat with all the gold you can.{' '}
        {week &&
          `Everyone sails the same islands in the week of ${describeDay(week)}, and your first try counts. `}
        It takes 20 to 30 minutes, and you can stop at any point.
      </p>
      {rival && (
        <p className="border-l-4 border-accent pl-3 font-serif text-lg leading-snug font-bold wrap-anywhere">
          {describeRival(rival)}
        </p>
      )}
      {name ? (
        <Button primary className="text-lg" disabled={sailing} onClick={sail}>
          Set sail
        </Button>
      ) : (
        <NameForm action="Set sail" onSaved={sail} />
      )}
      {week && <UnfinishedWeek />}
      <OtherVoyages />
    </Interlude>
  );
}
