import * as v from 'valibot';
import { appendMove, splitMoves } from '../../core/move-list';
import { isRefusal } from '../../core/result';
import { type Encounter, openEncounter } from '../../island/rules/game';
import { type Format, stampFromVersion1 } from '../../logbook/rules/format';
import { snippetById } from '../../questions/python/snippets';
import { makeAttemptWord } from '../../questions/rules/notation';
import { MUG_PUZZLES } from '../mug-drop/engine/public';
import { makeStrongbox } from './obstacles/strongbox/rules';
import { applyExpeditionMove, type Expedition, land } from './rules/expedition';
import { parseExpeditionMove } from './rules/notation';
import { PlanSchema } from './rules/plan';
import { type ExpeditionRecord, expeditionResult, EXPEDITIONS, latestState } from './rules/record';
import { TERMS_THEN, withWhatWasDecided, wordOfVersion3 } from './rules/upgrade';
const Puzzle = v.variant('kind', [
  v.object({ kind: v.literal('question'), text: v.string() }),
  v.object({
    kind: v.literal('mug'),
    setup: v.object({ board: v.number(), pieces: v.number() }),
    moves: v.string(),
    winIn: v.number(),
  }),
  v.object({ kind: v.literal('descent'), seed: v.number(), instead: v.string() }),
  v.object({ kind: v.literal('print'), id: v.number() }),
]);

const Version1 = v.looseObject({
  id: v.string(),
  descent: v.optional(v.object({ inputs: v.string(), steps: v.number() })),
  legs: v.array(
    v.object({
      plan: v.looseObject({ obstacles: v.array(v.looseObject({ puzzle: Puzzle })) }),
      moves: v.string(),
    }),
  ),
});

function wordFor(puzzle: v.InferOutput<typeof Puzzle>): string {
  switch (puzzle.kind) {
    case 'question':
      return puzzle.text;
    case 'mug':
      return `m${puzzle.setup.board}x${puzzle.setup.pieces}w${puzzle.winIn}:${splitMoves(puzzle.moves).join('-')}`;
    case 'descent':
      return `d${puzzle.seed}:${puzzle.instead}`;
    case 'print':
      return makeStrongbox(snippetById(puzzle.id) ?? { id: puzzle.id, output: '' });
  }
}

/** Version 1 wrote only `T` or `F` for a shaft and for a strongbox. */
function wordNow(word: string, open?: Encounter): string {
  if (!open || (word !== 'T' && word !== 'F')) return word.replace(/^drop:/, 'try:');
  const { kind, questions } = open.challenge;
  if (kind === 'descent') return word === 'T' ? 'pass' : 'fail';
  return kind === 'strongbox' ? makeAttemptWord(word === 'T' ? questions[0]!.answer.value : null) : word;
}

/** Version 1 also searched, on every replay, for the point at which a Mug Drop attempt was lost. Now that is a move. */
function movesNow(start: Expedition, moves: string): { end: Expedition; words: string[] } {
  let end = start;
  const words: string[] = [];
  function make(word: string): void {
    const played = applyExpeditionMove(end, parseExpeditionMove(wordOfVersion3(word, end))!);
    if (isRefusal(played)) throw new Error(played.refusal);
    end = played.state;
    words.push(word);
  }
  for (const word of splitMoves(moves)) {
    make(wordNow(word, openEncounter(end.leg.game)));
    const open = openEncounter(end.leg.game);
    if (
      word.startsWith('drop:') &&
      open?.steps.length &&
      MUG_PUZZLES.isHopeless(open.challenge.text, open.steps)
    )
      make('fail');
  }
  return { end, words };
}

function legsNow(legs: ExpeditionRecord['legs']): ExpeditionRecord['legs'] {
  let latest: Expedition | null = null;
  return legs.map(({ plan, moves }) => {
    const landed = land(latest, plan);
    if (isRefusal(landed)) throw new Error(landed.refusal);
    const { end, words } = movesNow(landed.state, moves);
    latest = end;
    return { plan, moves: words.join(' ') };
  });
}

export const FORMAT: Format<ExpeditionRecord> = {
  title: 'Expedition',
  kind: EXPEDITIONS,
  fromVersion1: (key, value) => {
    const { id, descent, legs: old, score, treasures } = v.parse(Version1, value);
    const stamp = stampFromVersion1(EXPEDITIONS, id);
    const planned = old.map(({ plan, moves }) => {
      const obstacles = plan.obstacles.map((obstacle) => ({ ...obstacle, asks: wordFor(obstacle.puzzle) }));
      return { plan: v.parse(PlanSchema, { ...plan, obstacles, terms: TERMS_THEN }), moves };
    });
    if (key.startsWith('expedition/done/')) {
      const finished = { ...stamp, result: { score, treasures } };
      try {
        return { ...finished, legs: legsNow(planned) };
      } catch {
        // A result stands even if its moves are damaged.
        return { ...finished, legs: planned };
      }
    }

    const legs = legsNow(planned);
    const last = legs.at(-1)!;
    if (descent?.steps)
      last.moves = appendMove(last.moves, `try:${[descent.steps, ...splitMoves(descent.inputs)].join('_')}`);
    return {
      ...stamp,
      legs,
      result: expeditionResult(latestState(withWhatWasDecided({ legs }) as ExpeditionRecord)!),
    };
  },
};
