import { type ReactElement, useRef, useState } from 'react';
import { useIsShared } from '../platform/company';
import { useSettings } from '../platform/settings';
import { closeDetours } from '../ui/Detours';
import { Icon, type IconName } from '../ui/Icon';
import { Initial } from '../ui/Initial';
import { ROUTES } from './routes';

const LINKS = ROUTES.flatMap(({ path, tab }) => (tab ? [{ path, ...tab }] : []));

const ITEM =
  'flex h-11 cursor-pointer items-center font-semibold whitespace-nowrap text-faded -outline-offset-3 hover:text-accent aria-[current]:text-accent aria-[current]:underline decoration-2 underline-offset-4';
const TAB = `${ITEM} grow flex-col justify-center text-xs @2xs:grow-0 @2xs:px-2.5 @xl:flex-row @xl:gap-1.5 @xl:text-sm`;
const IN_MENU = `${ITEM} min-w-11 shrink-0 gap-2 px-4 @5xl:gap-1.5 @5xl:px-2.5 @5xl:text-sm`;

export type Panel = 'people' | 'settings';

/** Its widths are in rem, so large text folds it just as a narrow screen does. */
export function Header({ path, onOpen }: { path: string; onOpen: (panel: Panel) => void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isShared = useIsShared();
  const name = useSettings((settings) => settings.name) || 'Guest';
  const more = useRef<HTMLButtonElement>(null);

  function close(): void {
    // What had the focus is about to be hidden.
    if (isOpen) more.current!.focus();
    setOpen(false);
  }

  const links = (isMain?: true): ReactElement[] =>
    LINKS.filter((link) => link.isMain === isMain).map((link) => (
      <a
        key={link.path}
        aria-label={link.spoken}
        href={`#${link.path}`}
        aria-current={path === link.path ? 'page' : undefined}
        className={isMain ? `${TAB} z-10` : IN_MENU}
        onClick={() => {
          close();
          closeDetours();
        }}
      >
        <Icon name={link.icon} />
        {link.label}
      </a>
    ));

  const opener = (panel: Panel, icon: IconName, label: string): ReactElement => (
    <button
      type="button"
      className={IN_MENU}
      onClick={() => {
        close();
        onOpen(panel);
      }}
    >
      <Icon name={icon} />
      <span className={panel === 'people' ? '@5xl:@max-6xl:sr-only' : ''}>{label}</span>
    </button>
  );

  return (
    <header className="@container relative z-10 border-b-3 border-double border-rule print:hidden">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears the keys of the links within */}
      <nav
        aria-label="Games"
        className="mx-auto flex max-w-6xl items-center roomy:px-2"
        onKeyDown={({ key }) => key === 'Escape' && close()}
        onBlur={({ currentTarget, relatedTarget }) =>
          relatedTarget && !currentTarget.contains(relatedTarget) && setOpen(false)
        }
      >
        <p
          className={`hidden items-center gap-2 pl-2 font-serif text-xl font-bold tracking-tight italic @xl:text-2xl ${isShared ? '@xl:flex' : 'mr-auto @2xs:flex'}`}
        >
          <img src="./icon.svg" alt="" loading="lazy" width="30" height="30" className="hidden @xl:block" />
          <span className="@5xl:@max-6xl:sr-only">Fogbound</span>
        </p>
        {isShared && (
          <button
            type="button"
            aria-label={`People: ${name}`}
            className={`${ITEM} mr-auto min-w-[44px] gap-1.5 px-[8px] text-sm`}
            onClick={() => onOpen('people')}
          >
            <Initial name={name} />
            <bdi className="hidden max-w-28 truncate @2xs:block">{name}</bdi>
          </button>
        )}
        {links(true)}
        <button
          ref={more}
          type="button"
          aria-expanded={isOpen}
          aria-current={LINKS.some((link) => link.path === path && !link.isMain) || undefined}
          className={`${TAB} @5xl:hidden ${isOpen ? 'before:fixed before:inset-0 before:cursor-default' : ''}`}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="menu" />
          More
        </button>
        <div
          className={`${isOpen ? 'card absolute top-full right-1 grid max-h-[75dvh] overflow-y-auto py-1 shadow-2xl' : 'hidden'} @5xl:contents`}
        >
          {links()}
          {!isShared && opener('people', 'person', 'People')}
          {opener('settings', 'settings', 'Settings')}
        </div>
      </nav>
    </header>
  );
}
