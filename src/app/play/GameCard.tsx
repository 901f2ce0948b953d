import type { ReactElement } from 'react';
import type { Offer } from './offers';

interface Way {
  title: string;
  detail: string;
  address: string;
  badge: string;
  look: string;
  onClick?: () => void;
}

const NEW = 'border-outline bg-gold text-outline';
const WAITING = 'border-outline bg-accent text-on-accent';
const BEGUN = 'border-accent text-accent';
const DONE = 'border-transparent text-faded';

function WayIn({ title, detail, address, badge, look, onClick }: Way): ReactElement {
  return (
    <a
      href={`#${address}`}
      className="flex min-h-11 items-center gap-2 border-t border-dashed border-rule px-3 py-1 text-sm leading-tight -outline-offset-3 hover:bg-paper lg:py-2.5"
      onClick={onClick}
    >
      <span className="min-w-0 grow wrap-anywhere">
        <b className="block">{title}</b> <span className="text-faded">{detail}</span>
      </span>{' '}
      <b className={`shrink-0 rounded-full border px-2 py-0.5 text-xs ${look}`}>{badge}</b>
    </a>
  );
}

export function GameCard({ game, card, special, resumable }: Offer): ReactElement {
  return (
    <li className="card flex flex-col overflow-hidden border-[1.5px] border-b-3 border-faded">
      <a href={`#${game.path}`} className="group flex grow -outline-offset-3 lg:flex-col">
        <span className="relative min-h-[90px] w-[36%] shrink-0 overflow-hidden bg-sea lg:aspect-[1/1.05] lg:w-full">
          <svg
            viewBox="-100 -100 200 200"
            aria-hidden="true"
            className="artwork absolute size-full overflow-visible transition-transform duration-300 group-hover:scale-105"
          >
            {card.picture}
          </svg>
        </span>
        <div className="min-w-0 px-3 py-2 wrap-anywhere max-lg:self-center lg:py-3">
          <h2 className="text-xl leading-tight group-hover:text-accent lg:text-2xl">{game.title}</h2>{' '}
          <p className="font-serif leading-tight text-faded italic">{card.line}</p>
        </div>
      </a>
      {resumable.map(({ key, title, standing, address, isWaiting, choose }) => (
        <WayIn
          key={key}
          {...{ title, address }}
          detail={standing}
          badge="Resume"
          look={isWaiting ? WAITING : BEGUN}
          onClick={choose}
        />
      ))}
      {special && (
        <WayIn
          {...special}
          onClick={special.choose}
          badge={special.result ?? (special.isBegun ? 'Resume' : 'New')}
          look={special.result ? DONE : special.isBegun ? BEGUN : NEW}
        />
      )}
    </li>
  );
}
