// What the course has taught by each step, and what a piece of it takes for granted.
import { readFileSync } from 'node:fs';
import type { PyodideAPI } from 'pyodide';
import type { Chapter } from '../../src/learn/course/chapter';

/** The features of Python that some code uses, and that some sentences name. */
export type FeatureFinder = (codes: string[], texts: string[]) => string[];

export function featureFinder(python: PyodideAPI): FeatureFinder {
  python.FS.writeFile('features.py', readFileSync('scripts/course/features.py'));
  const { features_of: featuresOf } = python.pyimport('features');
  return (codes, texts) => JSON.parse(featuresOf(JSON.stringify([codes, texts])));
}

/** By each step's id, with what that step teaches. */
export function taughtBySteps(chapters: Chapter[]): Map<string, string[]> {
  return new Map(
    chapters.flatMap(({ step: steps }, number) =>
      steps.map(({ id }, place) => [
        id,
        [
          ...chapters.slice(0, number).flatMap(({ introduces }) => introduces),
          ...steps.slice(0, place + 1).flatMap(({ note }) => note.flatMap(({ teaches }) => teaches)),
        ],
      ]),
    ),
  );
}
