// Code to be written, and how it is checked; docs/writing-the-course.md describes it.
import * as v from 'valibot';
import { SITE_FIELDS } from '../worlds/site';

export const Text = v.pipe(v.string(), v.trim(), v.nonEmpty());

/** Their text, by their names. */
export const files = v.optional(v.record(v.string(), v.string()));

export const typed = v.optional(v.array(v.string()), []);

const CheckSchema = v.union([
  v.strictObject({ typed, files, prints: Text }),
  v.strictObject({ typed, files, mentions: v.array(Text), never: v.optional(v.array(Text), []) }),
  /** `gives` is written as the harness's `plain` would write it. */
  v.strictObject({ call: Text, files, gives: Text }),
  v.strictObject({ about: Text, script: Text, files, finds: Text }),
  v.strictObject({ ...SITE_FIELDS, prints: v.optional(Text) }),
]);

export const EXERCISE_FIELDS = {
  /** It says all that is wanted, since it is set again without the step's text. */
  task: Text,
  start: v.optional(v.string(), ''),
  solution: v.string(),
  /** As right as the solution, and unlike it. Only the tests read it. */
  other: v.optional(v.string()),
  hints: v.pipe(v.array(Text), v.nonEmpty()),
  /** For Run, and for each check that has none of its own. */
  files,
  check: v.pipe(v.array(CheckSchema), v.nonEmpty()),
  /** A program that does on every check what one of these does gets its reply. */
  wrong: v.array(v.strictObject({ code: v.string(), reply: Text })),
};

export type Check = v.InferOutput<typeof CheckSchema>;
export type Exercise = v.InferOutput<v.ObjectSchema<typeof EXERCISE_FIELDS, undefined>>;
