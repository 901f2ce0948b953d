// The link that carries a game by message; docs/formats.md describes it.
import * as v from 'valibot';
import { GameId } from '../../../core/fields';
import { hash } from '../../../core/hash';
import { isProblem, type Problem } from '../../../core/result';
import { type Match, type MatchMove, resultOf } from './match';
import type { Names } from './narration';
import { parseDrop, playThrough } from './notation';
import { opponentOf, type Position, type Setup, type Side, SIDES } from './position';
import type { MatchRecord } from './record';

/** A game as one side last had it. */
export interface Standing {
  id: string;
  setup: Setup;
  from: Side;
  moves: string[];
  resigned: Side | null;
}

export interface Letter extends Standing {
  names: Record<Side, string>;
  /** For a rematch: how the game before it ended, in case that link was never sent. */
  after?: Standing;
}

export function makeStanding({ id, setup, from, moves, resigned }: Standing): string {
  return `${id}.${setup.board}${setup.pieces}${from[0]}${moves.join('')}${resigned?.[0] ?? ''}`;
}

function parseStanding(text: string): Standing | undefined {
  const [, id, board, pieces, from, digits = '', resigned] =
    /^([\w-]+)\.([4-9])([4-9])([cm])((?:\d\d){0,18})([cm])?$/.exec(text) ?? [];
  const sideOf = (letter?: string): Side | undefined => SIDES.find((side) => side[0] === letter);
  if (!v.is(GameId, id)) return undefined;
  const [setup, moves] = [{ board: Number(board), pieces: Number(pieces) }, digits.match(/../g) ?? []];
  const positions = playThrough(setup, moves);
  if (isProblem(positions) || (resigned && positions.at(-1)!.result)) return undefined;
  return { id, setup, from: sideOf(from)!, moves, resigned: sideOf(resigned) ?? null };
}

export function standingIn({ id, post }: MatchRecord, { setup, line, resigned }: Match): Standing {
  return { id, setup, from: post!.side, moves: line, resigned };
}

export function namesIn({ post }: MatchRecord): Names {
  return post ? { [post.side]: post.name, [opponentOf(post.side)]: post.friend } : {};
}

function checkOf(fields: string[]): string {
  return hash(fields.join('\n')).toString(36);
}

const FIELDS = ['game', 'cups', 'mugs', 'after'] as const;

export function makeLetterQuery(record: MatchRecord, match: Match): string {
  const { after = '' } = record.post!;
  const hasBoth = match.line.length > 1;
  const values = [
    makeStanding(standingIn(record, match)),
    ...SIDES.map((side) => namesIn(record)[side]!),
    hasBoth ? '' : after,
  ];
  const fields = FIELDS.map((field, place) => [field, values[place]!]).filter(([, value]) => value);
  return new URLSearchParams([...fields, ['check', checkOf(values)]]).toString();
}

export function isLetter(query: string): boolean {
  return /(^|&)game=/i.test(query);
}

export function parseLetterQuery(query: string): Letter | Problem {
  const fields = new URLSearchParams(query.slice(0, 2000));
  const values = FIELDS.map((field) => fields.get(field) ?? '');
  const [game = '', cups = '', mugs = '', after = ''] = values;
  const standing = parseStanding(game);
  if (!standing || fields.get('check') !== checkOf(values) || cups.length + mugs.length > 100)
    return { problem: 'It was cut short or altered. Ask your friend to send it again.' };
  return { ...standing, names: { cups, mugs }, after: parseStanding(after) };
}

/** Both friends work out the same one, so two offers of a rematch are one game. */
export function rematchId(id: string): string {
  return `${(parseInt(id, 36) + 1).toString(36).slice(-9)}-${hash(id).toString(36).slice(-4)}`;
}

export type Delivery =
  /** What the friend has done since, which may be nothing. */
  | { kind: 'news'; moves: MatchMove[] }
  /** It also has moves for this side, which were not made on this device. */
  | { kind: 'ahead'; moves: MatchMove[] }
  | { kind: 'old' }
  /** Each side ended the game before hearing from the other. */
  | { kind: 'crossed' }
  /** Its drop at this index is not the one that was played. */
  | { kind: 'altered'; index: number };

export function movesForReceiver({ setup, moves, from, resigned }: Standing): boolean {
  const turns = (playThrough(setup, moves) as Position[]).slice(0, -1).map(({ turn }) => turn);
  return [...turns, resigned].includes(opponentOf(from));
}

/** Sets a link beside the game as it is here. Nothing that it gives can take a move back. */
export function compareWith(match: Match, { setup, moves, resigned }: Standing): Delivery {
  const { line, mine, positions } = match;
  const index = moves.findIndex((move, place) => place < line.length && move !== line[place]);
  if (index >= 0 || setup.board !== match.setup.board || setup.pieces !== match.setup.pieces)
    return { kind: 'altered', index: Math.max(0, index) };
  if (resultOf(match)) {
    if (moves.length === line.length && resigned === match.resigned) return { kind: 'news', moves: [] };
    return { kind: resigned && resigned !== match.resigned ? 'crossed' : 'old' };
  }

  const turns = (playThrough(setup, moves) as Position[]).slice(line.length, -1).map(({ turn }) => turn);
  const unseen = positions.slice(moves.length, -1).map(({ turn }) => turn);
  // A resignation can cross with this side's own move.
  if (unseen.length > 0 && !(resigned && unseen.every((turn) => turn === mine))) return { kind: 'old' };
  const news: MatchMove[] = moves
    .slice(line.length)
    .map((word) => ({ kind: 'drop', drop: parseDrop(word)! }));
  if (resigned) news.push({ kind: 'resign', side: resigned === mine ? undefined : resigned });
  return { kind: [...turns, resigned].includes(mine!) ? 'ahead' : 'news', moves: news };
}
