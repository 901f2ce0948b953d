import type { Day } from '../../core/days';
import type { Reader } from '../../logbook/reader';
import { pointTo } from '../../logbook/runner';
import type { Card, Special } from '../../logbook/ui/card';
import type { Unfinished } from '../../logbook/ui/section';
import { type Game, GAMES } from '../games';

/** Games by message can be many, and any of them may be waiting for a move. */
const MOST_READ = 20;
const MOST_WAITING = 3;

interface Resumable extends Unfinished {
  key: string;
  choose: () => void;
}

/** A game as the Play page shows it today. */
export interface Offer {
  game: Game;
  card: Card;
  special?: Special & Partial<Pick<Resumable, 'choose'>>;
  resumable: Resumable[];
}

async function readUnfinished(reader: Reader, game: Game, { kind }: Card): Promise<Resumable[]> {
  const open = await reader.list(kind, 'open', MOST_READ);
  if (open.length === 0) return [];
  const { SECTION } = await game.section();
  return open.map((entry) => ({
    ...SECTION.describe(entry.record),
    key: entry.key,
    choose: () => pointTo(kind, entry),
  }));
}

async function readOffer(reader: Reader, game: Game, card: Card, today: Day): Promise<Offer> {
  const [special, unfinished] = await Promise.all([
    card.special?.(reader, today),
    // A game's card is still worth showing if its section cannot be fetched.
    readUnfinished(reader, game, card).catch(() => []),
  ]);
  const begun = unfinished.find(({ address }) => address === special?.address);
  const others = unfinished.filter(({ address }) => address !== special?.address);
  const waiting = others.filter(({ isWaiting }) => isWaiting);
  return {
    game,
    card,
    special: special && { isBegun: Boolean(begun), choose: begun?.choose, ...special },
    resumable: waiting.length > 0 ? waiting.slice(0, MOST_WAITING) : others.slice(0, 1),
  };
}

export async function loadCards(): Promise<{ game: Game; card: Card }[]> {
  const loaded = await Promise.all(
    GAMES.map(async (game) => (game.card ? [{ game, card: (await game.card()).CARD }] : [])),
  );
  return loaded.flat();
}

export function readOffers(
  reader: Reader,
  cards: { game: Game; card: Card }[],
  today: Day,
): Promise<Offer[]> {
  return Promise.all(cards.map(({ game, card }) => readOffer(reader, game, card, today)));
}
