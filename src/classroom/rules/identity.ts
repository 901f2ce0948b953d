// Which pupil of a class each typed name means, and which names the teacher must be asked about.
import { groupBy } from '../../core/lists';
import { nameKey } from '../../core/namesakes';
import { remembering } from '../../core/remembering';
import type { Alias, Class, Pupil } from './class';
import type { Column } from './gradebook';
import { contained } from './marks';
import { matcherFor } from './matching';

interface Identity {
  /** Null where the teacher has said that it is nobody in the class. */
  pupil?: Pupil | null;
  /** Where the name alone could be either of two pupils, so that it is asked about for each device. */
  isShared: boolean;
}

export interface Roll {
  identityOf: (name: string, number: number) => Identity;
  identify: (name: string, number: number) => Pupil | undefined;
  likely: (name: string) => Pupil[];
}

export function rollOf({ pupils, aliases }: Class): Roll {
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  const match = matcherFor(pupils);
  const standing = aliases.filter(({ pupil }) => pupil === null || byId.has(pupil));
  const said = groupBy(standing, ({ name }) => nameKey(name));
  const meaning = (alias?: Alias): Pupil | null => byId.get(alias?.pupil ?? '') ?? null;
  const removed = new Set(said.get('')?.map(({ name, number }) => !name && number));

  const aboutName = remembering((name: string) => {
    const found = match(name);
    const own = said.get(nameKey(contained(name))) ?? [];
    const [sure, alias] = [byId.get(found.sure ?? ''), own.findLast(({ number }) => number === undefined)];
    const isShared = sure
      ? // It was given to someone else before a pupil of that name joined.
        alias !== undefined && alias.pupil !== sure.id && alias.stamp < sure.stamp
      : // Sam may fit Sam better than Samantha, and still be what both of them type.
        found.fitsSeveral || (!name.includes(' ') && found.likely.length > 1);
    return { own, anywhere: { isShared, pupil: isShared ? undefined : alias ? meaning(alias) : sure } };
  });
  function identityOf(name: string, number: number): Identity {
    const { own, anywhere } = aboutName(name);
    const alias = own.findLast((each) => each.number === number);
    return alias || removed.has(number) ? { isShared: true, pupil: meaning(alias) } : anywhere;
  }
  return {
    identityOf,
    identify: (name, number) => identityOf(name, number).pupil ?? undefined,
    likely: (name) => match(name).likely.map((id) => byId.get(id)!),
  };
}

/** A name that work was handed in under. */
export interface Claim extends Pick<Alias, 'name' | 'number'> {
  pupil: Identity['pupil'];
  /** Of the assignments. */
  titles: string[];
  /** Of its latest code, by which the teacher can find who sent it. */
  ending: string;
}

const ENDING = 6;

/** Those that are taken for this pupil's, or else for no pupil's. */
export function claimsIn(roll: Roll, columns: Column[], pupilId?: string): Claim[] {
  const handed = columns.flatMap(({ work, entrants }) =>
    entrants
      .filter(({ pupil }) => pupil?.id === pupilId)
      .map(({ code, handIn: { name, pupil: number } }) => ({
        ...roll.identityOf(name, number),
        name: contained(name),
        number,
        work,
        code,
      })),
  );
  return [...groupBy(handed, ({ name }) => nameKey(name)).values()].flatMap((named) => {
    // Two devices that handed in the same work under one name may be two pupils.
    const isDoubled = named.some((one) =>
      named.some(({ work, number }) => work === one.work && number !== one.number),
    );
    const byDevice = groupBy(named, ({ isShared, number }) => (isShared || isDoubled ? number : undefined));
    return Array.from(byDevice, ([number, alike]) => ({
      name: alike[0]!.name,
      number,
      pupil: alike[0]!.pupil,
      titles: [...new Set(alike.map(({ work }) => work.title))],
      ending: alike.at(-1)!.code.text.slice(-ENDING),
    }));
  });
}
