// The names that work was handed in under, and whom each means.
import { type ReactElement, type ReactNode, useState } from 'react';
import { listed, plural, quoted } from '../../../core/words';
import { Bar } from '../../../ui/Bar';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Select } from '../../../ui/Select';
import { enrolClaim, settleClaim, unsettle } from '../../classes';
import type { Class } from '../../rules/class';
import type { Column } from '../../rules/gradebook';
import { type Claim, claimsIn, type Roll } from '../../rules/identity';

const MOST_AT_ONCE = 6;
const MOST_TITLES = 2;
const [NOBODY, NEWCOMER] = ['nobody', 'new'];

interface RowProps {
  group: Class;
  claim: Claim;
  onSettled?: () => void;
  children?: ReactNode;
}

export function ClaimRow({ group, claim, onSettled, children }: RowProps): ReactElement {
  const { name, number, pupil, titles, ending } = claim;
  const more = titles.length > MOST_TITLES ? [plural(titles.length - MOST_TITLES, 'other')] : [];
  function choose(value: string): void {
    if (value === NEWCOMER) enrolClaim(group.id, claim);
    else settleClaim(group.id, claim, value === NOBODY ? null : value);
    onSettled?.();
  }
  return (
    <li className="flex flex-wrap items-center gap-1.5 py-1.5">
      <p className="min-w-0 grow basis-64 leading-tight wrap-anywhere">
        <b>
          <bdi>{quoted(name)}</bdi>
        </b>{' '}
        <span className="block text-sm text-faded">{`handed in ${listed([...titles.slice(0, MOST_TITLES), ...more])}${number === undefined ? '' : `, with a code that ends ${ending}`}`}</span>
      </p>
      {children}
      <Select
        label={`Who is ${quoted(name)}?`}
        className="w-48 bg-card px-1.5 text-base"
        value={pupil === null ? NOBODY : (pupil?.id ?? '')}
        options={[
          pupil === undefined && ['', children ? 'Someone else…' : 'Choose…'],
          ...group.pupils.map((each) => [each.id, each.name] as const),
          [NEWCOMER, 'A new pupil'],
          [NOBODY, 'Not in this class'],
        ]}
        onChange={choose}
      />
    </li>
  );
}

/** The names that the teacher has yet to be asked about. */
export function Doubts({ group, roll, columns }: { group: Class; roll: Roll; columns: Column[] }): ReactNode {
  const [settled, setSettled] = useState<Claim>();
  const doubts = claimsIn(roll, columns).filter(({ pupil }) => pupil === undefined);
  const alias = group.aliases.findLast(
    ({ name, number }) => name === settled?.name && number === settled.number,
  );
  const meant = group.pupils.find(({ id }) => id === alias?.pupil)?.name ?? 'not in this class';
  return (
    <>
      {doubts.length > 0 && (
        <section className="card border-2 border-accent p-3">
          <h2 className="text-xl">
            {doubts.length === 1 ? 'Who is this?' : `Who are these ${doubts.length}?`}
          </h2>
          <p className="text-sm text-faded">
            Their marks join the gradebook when you say. You are asked once.
          </p>
          <ul aria-label="Names to match" className="divide-y divide-rule">
            {doubts.slice(0, MOST_AT_ONCE).map((claim) => {
              const likely = roll.likely(claim.name);
              return (
                <ClaimRow
                  key={`${claim.number} ${claim.name}`}
                  group={group}
                  claim={claim}
                  onSettled={() => setSettled(claim)}
                >
                  {likely.length > 0 &&
                    likely.map(({ id, name }) => (
                      <Button
                        key={id}
                        className="wrap-anywhere"
                        onClick={firstTap(() => (settleClaim(group.id, claim, id), setSettled(claim)))}
                      >
                        {name}
                      </Button>
                    ))}
                </ClaimRow>
              );
            })}
          </ul>
        </section>
      )}
      {alias && (
        <div className="flex justify-center">
          <Bar text={`${quoted(alias.name)} is ${meant}.`} onDismiss={() => setSettled(undefined)}>
            <Button
              onClick={() => {
                setSettled(undefined);
                unsettle(group.id, alias);
              }}
            >
              Undo
            </Button>
          </Bar>
        </div>
      )}
    </>
  );
}
