import type { ReactElement } from 'react';
import { closeDetours } from '../ui/Detours';
import { Icon } from '../ui/Icon';
import { ROUTES } from './routes';

const LINKS = ROUTES.flatMap(({ path, tab }) => (tab ? [{ path, ...tab }] : []));

const TAB =
  'flex h-11 min-w-11 cursor-pointer flex-col items-center justify-center border-b-3 border-b-[transparent] forced-colors:not-aria-[current]:border-b-[Canvas] px-px pt-0.5 text-[0.5625rem] leading-tight font-semibold tracking-tight whitespace-nowrap text-faded -outline-offset-3 hover:text-accent aria-[current]:border-accent aria-[current]:text-accent min-[24rem]:px-0.5 min-[24rem]:text-[0.625rem] md:flex-row md:gap-1.5 md:px-2 md:text-sm md:tracking-normal lg:px-3';

export function Header({ path, onSettings }: { path: string; onSettings?: () => void }): ReactElement {
  return (
    <header className="border-b-3 border-double border-rule">
      <nav
        aria-label="Games"
        className="mx-auto flex max-w-6xl flex-wrap items-center pr-0.5 pl-2 roomy:px-4"
      >
        <a
          href="#/"
          onClick={() => closeDetours()}

          className="mr-auto flex h-11 items-center gap-2 font-serif text-[1.0625rem] font-bold tracking-tight italic -outline-offset-3 sm:text-2xl"
        >
          <img src="./icon.svg" alt="" loading="lazy" width="30" height="30" className="hidden lg:block" />
          <span className="leading-none">
            Fogbound{' '}
            <span
              className={`mt-1 block font-sans text-[0.5625rem] font-semibold not-italic lg:hidden ${path === '/' ? 'text-accent' : 'text-faded'}`}
            >
              Treasure Hunt
            </span>
          </span>
        </a>
        <a
          href="#/"
          onClick={() => closeDetours()}
          aria-current={path === '/' ? 'page' : undefined}
          className={`${TAB} max-lg:hidden`}
        >
          <Icon name="chart" />
          Treasure Hunt
        </a>
        {LINKS.map((link) => (
          <a
            key={link.path}
            aria-label={link.spoken ?? link.label}
            href={`#${link.path}`}
            onClick={() => closeDetours()}
            aria-current={path === link.path ? 'page' : undefined}
            className={TAB}
          >
            <Icon name={link.icon} />
            <span className="md:hidden">{link.short ?? link.label}</span>
            <span className="max-md:hidden">{link.label}</span>
          </a>
        ))}
        <button type="button" className={TAB} onClick={onSettings}>
          <Icon name="settings" />
          Settings
        </button>
      </nav>
    </header>
  );
}
