import type { ReactElement } from 'react';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { useToday } from '../../platform/today';
import { DayLabel } from '../../ui/DayLabel';
import { useAnswer } from '../../ui/useAnswer';
import { GameCard } from './GameCard';
import { loadCards, readOffers } from './offers';

function Cards({ cards }: { cards: Awaited<ReturnType<typeof loadCards>> }): ReactElement | undefined {
  const today = useToday();
  const offers = useLogbook(today, (reader) => readOffers(reader, cards, today));
  return (
    offers && (
      <div className="mx-auto w-full max-w-7xl p-3 pt-2 lg:my-auto lg:p-5">
        <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-3 lg:mb-4">
          <h1 className="text-2xl lg:text-4xl">Pick a game</h1>
          <p className="font-serif text-faded italic lg:text-xl">
            <DayLabel day={today} />
          </p>
        </div>
        <ul
          aria-label="Games"
          className="grid grid-cols-1 gap-2.5 sm:grid-cols-2 min-[50rem]:grid-cols-3 lg:grid-cols-5 lg:gap-4"
        >
          {offers.map((offer) => (
            <GameCard key={offer.game.path} {...offer} />
          ))}
        </ul>
      </div>
    )
  );
}

export default function PlayPage(): ReactElement | undefined {
  const cards = useAnswer(loadCards, loadCards);
  return cards && <Cards cards={cards} />;
}
