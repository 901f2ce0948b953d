import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../../core/words';
import { firstTap } from '../../../ui/first-tap';
import { goldOf, type Race, stepsOf } from '../rules/race';
import { Crest } from './crests';

/** A longer one is set smaller, on two lines. */
const SHORT_NAME = 8;

interface Props {
  race: Race;
  /** The team whose answer or flag is entered next. */
  turn?: number;
  /** The teams that are lit up. Given with `onPress`, each is a switch. */
  lit?: boolean[];
  /** The large thing on a team's card. */
  slot?: (team: number) => ReactNode;
  onPress?: (team: number) => void;
}

export function TeamBar({ race, turn, lit, slot, onPress }: Props): ReactElement {
  const { teams } = race.course;
  const columns = {
    '--all': teams.length,
    '--few': teams.length > 4 ? Math.ceil(teams.length / 2) : teams.length,
  };
  return (
    <div
      role="group"
      aria-label="Teams"
      style={columns}
      className="grid shrink-0 grid-cols-[repeat(var(--few),minmax(0,1fr))] gap-1 wide:grid-cols-[repeat(var(--all),minmax(0,1fr))]"
    >
      {teams.map((name, team) => (
        <button
          key={team}
          type="button"
          disabled={!onPress}
          aria-pressed={onPress && lit?.[team]}
          aria-current={team === turn}
          className={`card @container min-h-11 min-w-0 overflow-hidden border-2 px-1 py-0.5 text-left select-none enabled:cursor-pointer aria-[current=true]:-translate-y-1 aria-[current=true]:border-accent aria-[current=true]:ring-3 aria-[current=true]:ring-accent ${lit?.[team] ? 'border-leaf bg-leaf/40' : ''}`}
          onClick={firstTap(() => onPress?.(team))}
        >
          <span className="flex items-center gap-1">
            <Crest team={team} className="size-5 @[6rem]:size-7 @[10rem]:size-8" />
            <b
              dir="auto"
              className={`line-clamp-2 font-serif text-xs leading-none wrap-anywhere ${name.length > SHORT_NAME ? '@[10rem]:text-lg' : '@[5.5rem]:text-sm @[6rem]:text-base @[10rem]:text-2xl'} py-0.5`}
            >
              {name}
            </b>
          </span>{' '}
          <span className="flex flex-wrap items-center justify-between">
            <span className="text-xs leading-tight tabular-nums @[12rem]:flex @[12rem]:gap-3 @[6.5rem]:text-sm @[10rem]:text-base">
              <span className="block">{plural(stepsOf(race, team), 'step')}</span>{' '}
              <b className="block">{`${goldOf(race, team)} gold`}</b>
            </span>{' '}
            <b className="min-h-lh text-base leading-none @[5.5rem]:text-xl @[6.5rem]:text-2xl @[10rem]:text-3xl">
              {slot?.(team)}
            </b>
          </span>
        </button>
      ))}
    </div>
  );
}
