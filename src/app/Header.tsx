import type { ReactElement } from 'react';
import { useIsShared } from '../platform/company';
import { useSettings } from '../platform/settings';
import { useUpdates } from '../platform/updates';
import { closeDetours } from '../ui/Detours';
import { Icon } from '../ui/Icon';
import { DOORS, routeAt } from './routes';

const ITEM =
  'flex h-11 min-w-[44px] cursor-pointer items-center justify-center font-semibold -outline-offset-3 hover:text-accent';

function leaveDetours(): void {
  closeDetours();
}

/** Its widths are in rem, so large text folds it just as a narrow screen does. */
export function Header({ path, onMenu }: { path: string; onMenu: () => void }): ReactElement {
  const isShared = useIsShared();
  const name = useSettings((settings) => settings.name) || 'Guest';
  const isNewlyOffline = useUpdates((updates) => updates.isNewlyOffline);

  return (
    <header className="@container border-b-3 border-double border-rule print:hidden">
      <nav
        aria-label="Main"
        className="mx-auto flex max-w-7xl items-center text-[max(14px,0.625rem)] @2xs:text-sm @xl:text-base"
      >
        <a href="#/" className={`${ITEM} shrink-0 gap-2 px-[7px]`} onClick={leaveDetours}>
          <img src="./icon.svg" alt="" loading="lazy" width="30" height="30" className="@sm:@max-xl:hidden" />
          <b className="font-serif text-xl tracking-tight italic @max-sm:sr-only @xl:text-2xl">Fogbound</b>
        </a>
        {path === '/' && (
          <a href="#/daily" aria-label="Daily" className={`${ITEM} shrink-0`}>
            <span className="flex items-center gap-1 rounded-full bg-gold px-1.5 text-outline @2xs:py-1 @xl:px-3">
              <Icon name="sun" className="@max-2xs:size-[24px]" />
              <span className="@max-2xs:hidden">Daily</span>
            </span>
          </a>
        )}
        <p aria-live="polite" className="px-3 text-sm text-faded @max-3xl:sr-only">
          {isNewlyOffline && 'Ready to play offline'}
        </p>
        <span className="grow" />
        {DOORS.map((door) => (
          <a
            key={door}
            href={`#/${door.toLowerCase()}`}
            aria-current={routeAt(path)?.door === door || undefined}
            className={`${ITEM} shrink-0 px-[4px] @sm:px-2 @xl:px-4 decoration-2 underline-offset-4 aria-[current]:text-accent aria-[current]:underline`}
            onClick={leaveDetours}
          >
            {door}
          </a>
        ))}
        <button
          type="button"
          aria-label={isShared ? `Main menu: ${name}` : 'Main menu'}
          className={`${ITEM} flex-col text-xs text-faded @xl:flex-row @xl:gap-1.5 @xl:px-2 @xl:text-sm`}
          onClick={onMenu}
        >
          <Icon name="menu" />
          {isShared && <bdi className="max-w-[min(100%,7rem)] truncate text-accent">{name}</bdi>}
        </button>
      </nav>
    </header>
  );
}
