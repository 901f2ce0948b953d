import { type Prover, proverFor } from '../prover/deductions';
import type { Layouts } from '../prover/layouts';
import type { Placed } from '../rules/notes';
import type { Known } from '../rules/puzzle';

const SAMPLE = 2500;

/** What a list of notes proves, and the same for each longer list that starts with it. */
interface Answers {
  proved?: Known;
  longer?: Map<Placed, Answers>;
}

function remembering(provedBy: Prover): Prover {
  const answers: Answers = {};
  return (notes) => {
    let found = answers;
    for (const note of notes) {
      const longer = (found.longer ??= new Map());
      if (!longer.has(note)) longer.set(note, {});
      found = longer.get(note)!;
    }
    return (found.proved ??= provedBy(notes));
  };
}

/**
 * Quick provers for trying many notes on one square, where most questions come up again and again.
 * They look at a sample of the layouts, so the finished puzzle has to be graded afresh.
 */
export function samplingProvers(layouts: Layouts): (known: Known) => Prover {
  const provers = new Map<string, Prover>();
  return (known) => {
    const key = `${known.sand} ${known.firm}`;
    if (!provers.has(key)) provers.set(key, remembering(proverFor(layouts, known, SAMPLE)));
    return provers.get(key)!;
  };
}
