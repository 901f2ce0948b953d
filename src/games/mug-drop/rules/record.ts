import * as v from 'valibot';
import { Count, wholeNumber } from '../../../core/fields';
import { replayMoves, splitMoves } from '../../../core/move-list';
import { isProblem } from '../../../core/result';
import { type Deal, type Filing, type Kind, type Listing, recordFields } from '../../../logbook/rules/kind';
import { beginsWithSame } from '../../../logbook/rules/merge';
import { applyMatchMove, LEVELS, type Match, type MatchMove, positionOf, resultOf } from './match';
import { makeDrop, parseDrop, playThrough } from './notation';
import { LARGEST_SETUP, opponentOf, type Result, type Setup, SIDES, SMALLEST_SETUP } from './position';

const Size = wholeNumber(SMALLEST_SETUP, LARGEST_SETUP);

const Name = v.pipe(v.string(), v.maxLength(100));

const Fields = v.object({
  ...recordFields('mug-drop'),
  setup: v.object({ board: Size, pieces: Size }),
  computer: v.nullable(v.object({ level: v.picklist(LEVELS), side: v.picklist(SIDES) })),
  /** For a game by message. The friend's name is empty until their first link, and `after` is how the game before a rematch ended. */
  post: v.optional(v.object({ side: v.picklist(SIDES), name: Name, friend: Name, after: v.optional(Name) })),
  /** The length of `moves` when a link was last sent. */
  sent: v.optional(Count),
  /** Drops that were made elsewhere: in a link, or in the finished game that this one goes back into. */
  opening: v.pipe(v.string(), v.maxLength(60)),
  /** The endings of the games that it goes back into, which have been counted. */
  counted: v.optional(v.array(v.string())),
  /** Only ever added to: an undo is a move too. */
  moves: v.string(),
  assisted: v.optional(v.literal(true)),
  result: v.optional(v.picklist([...SIDES, 'draw'])),
});

export type MatchRecord = v.InferOutput<typeof Fields>;

export function makeMatchMove(move: MatchMove): string {
  if (move.kind === 'drop') return makeDrop(move.drop);
  return move.kind === 'go-to' ? `@${move.made}` : `Q${move.side ?? ''}`;
}

function parseMatchMove(word: string): MatchMove | undefined {
  if (/^Q(cups|mugs)?$/.test(word))
    return { kind: 'resign', side: SIDES.find((side) => word.endsWith(side)) };
  if (/^@\d\d?$/.test(word)) return { kind: 'go-to', made: Number(word.slice(1)) };
  const drop = parseDrop(word);
  return drop && { kind: 'drop', drop };
}

export function replayMatch({ setup, computer, post, opening, moves }: Deal<MatchRecord>): Match | undefined {
  const line = splitMoves(opening);
  const positions = playThrough(setup, line);
  if (isProblem(positions)) return undefined;
  const start: Match = {
    setup,
    computer,
    mine: post?.side,
    line,
    positions,
    made: line.length,
    resigned: null,
  };
  return replayMoves(start, moves, parseMatchMove, applyMatchMove)?.at(-1);
}

export function endingOf({ line, made, resigned }: Match): string {
  return [...line.slice(0, made), ...(resigned ? ['Q'] : [])].join(' ');
}

/** An ending that was reached in another game, or that a link arrived with, is not this game's result. */
export function ownResult({ opening, counted = [] }: Deal<MatchRecord>, match: Match): Result | undefined {
  return ([opening, ...counted].includes(endingOf(match)) ? null : resultOf(match)) ?? undefined;
}

/** Finished games between two people are listed by their ending, so that its link finds them. */
export function listOfEnding({ board, pieces }: Setup, ending: string): string {
  return `${board}x${pieces} ${ending}`;
}

export const STANDINGS = ['Won', 'Drawn', 'Lost'] as const;

export function standingOf({ result, computer, post }: MatchRecord): (typeof STANDINGS)[number] {
  return result === 'draw'
    ? 'Drawn'
    : result === (post ? opponentOf(post.side) : computer?.side)
      ? 'Lost'
      : 'Won';
}

export const MUG_DROP_TABLE = 'table';

export const UNSENT_RESULTS = 'unsent';

/** Whether the friend cannot go on, or does not know the result, until a link is sent. */
export function isUnsent({ post, sent, moves }: MatchRecord, match: Match): boolean {
  const { last, turn } = positionOf(match);
  const isNews = resultOf(match) ? (match.resigned ?? last?.piece.side) === post?.side : turn !== post?.side;
  return post !== undefined && isNews && sent !== moves.length;
}

function fileMatch(record: MatchRecord): Filing {
  const { computer, post, assisted } = record;
  const place = MUG_DROP_TABLE;
  if (record.result) {
    const count = computer && `${computer.level} ${standingOf(record)}`;
    const ended = computer ? undefined : replayMatch(record);
    const lists: Listing[] = ended && !post ? [[listOfEnding(record.setup, endingOf(ended))]] : [];
    if (ended && isUnsent(record, ended)) lists.push([UNSENT_RESULTS, -record.playedAt]);
    return {
      place,
      stage: 'done',
      lists,
      counts: !count ? [] : assisted ? [count, `${count} assisted`] : [count],
    };
  }
  const match = replayMatch(record)!;
  const computersOpening = computer?.side === 'cups' ? 1 : 0;
  return {
    place,
    stage: !resultOf(match) && (post ?? match.line.length > computersOpening) ? 'open' : 'dealt',
  };
}

function descriptionOf({ setup, computer, post, opening }: MatchRecord): string {
  return [setup.board, setup.pieces, computer?.level, computer?.side, post?.side, opening].join();
}

export const MATCHES: Kind<MatchRecord> = {
  name: 'mug-drop',
  version: 2,
  schema: v.pipe(
    Fields,
    v.check((record) => record.result !== undefined || replayMatch(record) !== undefined),
  ),
  begins: beginsWithSame(descriptionOf),
  file: fileMatch,
};
