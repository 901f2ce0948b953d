// A lesson's island, as its record spells it out.
import * as v from 'valibot';
import { Count } from '../../../core/fields';
import { parseSquare } from '../../../island/rules/grid';
import { ShortText } from '../../../questions/forms/fields';
import { FORMS, type Own } from '../../../questions/forms/list';
import { BankId, OwnSchema } from '../../../questions/own/item';
import { type KeptPicture, KeptPictureSchema } from '../../../questions/own/picture';
import { askOwn } from '../../../questions/own/posing';
import type { Question, QuestionId } from '../../../questions/rules/question';
import type { LessonIsland } from './lesson';

const AnswerSchema = v.union(
  Object.values(FORMS).flatMap((form) => ('marking' in form ? (form.marking.schema ?? []) : [])),
);

export const StopSchema = v.union([
  v.object({ at: ShortText, id: BankId, variant: v.optional(Count), answer: AnswerSchema }),
  v.object({
    at: ShortText,
    id: v.pipe(v.string(), v.regex(/^own:[0-9a-z]{1,14}$/)),
    own: OwnSchema,
    picture: v.optional(KeptPictureSchema),
  }),
]);

type StopRecord = v.InferOutput<typeof StopSchema>;

export interface IslandRecord {
  mode?: string;
  pack?: object;
  size: number;
  treasure: string;
  stops: StopRecord[];
}

/** A question that no bank has is kept whole, so that the lesson outlives its pack and its link. Its picture stands apart. */
export type Dealt = Question & { own?: Own; picture?: KeptPicture };

export function stopFor(at: string, { id, variant, answer, own, picture }: Dealt): StopRecord {
  return v.parse(
    StopSchema,
    own
      ? { at, id, own: picture ? { ...own, picture: undefined } : own, picture }
      : { at, id, ...(variant && { variant }), answer },
  );
}

export function questionAt(stop: StopRecord): Dealt {
  const id = stop.id as QuestionId;
  if (!('own' in stop)) return { id, variant: stop.variant, answer: stop.answer };
  const asked = askOwn(stop.own, id);
  const { picture } = stop;
  return picture ? { ...asked, picture, wording: { ...asked.wording, picture } } : asked;
}

export function islandOf({ size, treasure, stops, mode, pack }: IslandRecord): LessonIsland | undefined {
  const names = [treasure, ...stops.map(({ at }) => at)];
  const squares = names.flatMap((name) => parseSquare(name, size) ?? []);
  if (
    new Set(names).size !== squares.length ||
    new Set(stops.map(({ id }) => id)).size !== stops.length ||
    squares.length !== names.length
  )
    return undefined;
  return {
    size,
    isPlacement: mode === 'placement',
    isChosen: mode === 'topics',
    isStudy: pack !== undefined,
    treasure: squares[0]!,
    stops: stops.map((stop, index) => ({ at: squares[index + 1]!, question: questionAt(stop) })),
  };
}
