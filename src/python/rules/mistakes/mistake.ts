// The form of a rule, and the clues that it may ask of the program.
import { escaped, headsOf, outlineOf, sourcesOf, type Scene } from './scene';

/** It gives what it caught, if it is found. `caught` is all that was caught before it, from `$1` on. */
export type Test = (scene: Scene, caught: string[]) => string[] | boolean | undefined;

/** A pattern alone is what the line must look like. */
export type Clue = RegExp | Test;

/**
 * `$1`, `$2`… are what the error's pattern caught, and then what each clue caught. A clue's pattern may use them too.
 * `@1` is `$1` as a kind of value: "a list" for `list`.
 */
export type Mistake = [error: RegExp, meaning: string, advice: string, ...clues: Clue[]];

function among(linesIn: (scene: Scene) => string[]): (pattern: RegExp) => Test {
  return (pattern) => (scene, caught) => {
    const source = pattern.source.replace(/\$(\d)/g, (_, place) => escaped(caught[Number(place) - 1]!));
    const filled = new RegExp(source, pattern.flags);
    const found = linesIn(scene).find((line) => filled.test(line));
    return found !== undefined && filled.exec(found)!.slice(1);
  };
}

const onLine = among(({ line }) => [line]);
export const asTyped = among(({ typed }) => [typed]);
export const inOutline = among(({ line }) => [outlineOf(line)]);
export const anywhere = among(({ lines }) => lines);
export const inSources = among(sourcesOf);
/** Looks at the first line of each block that the line is in. */
export const under = among(({ lines, at }) => headsOf(lines, at).map((head) => lines[head]!));

export function testOf(clue: Clue): Test {
  return clue instanceof RegExp ? onLine(clue) : clue;
}

export function not(clue: Clue): Test {
  return (scene, caught) => !testOf(clue)(scene, caught);
}
