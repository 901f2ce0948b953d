import { type ReactElement, useState } from 'react';
import { describeDay } from '../../../core/days';
import { isProblem } from '../../../core/result';
import { plural } from '../../../core/words';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { replaceAddress } from '../../../platform/address';
import { Button } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { type Challenge, parseChallenge } from '../rules/challenge';
import { describeRun } from '../rules/narration';
import { bestInShaft, leadOver } from '../rules/record';
import { layerAt, stratumOf } from '../rules/strata';
import { bestIn, raceAgain } from '../store';
import { Backdrop } from './Backdrop';
import { Cavern } from './Cavern';

function Offer({ challenge }: { challenge: Challenge }): ReactElement {
  const { rival, firstLevel, day } = challenge;
  const own = useLogbook(null, (reader) => bestIn(reader, bestInShaft(challenge)));
  const page = useFocusOnShow<HTMLDivElement>();
  const lead = own && leadOver(own, rival);
  function accept(): void {
    raceAgain(challenge);
    replaceAddress('/layers');
  }
  return (
    <div ref={page} className="relative isolate flex grow items-center justify-center gap-10 p-3 roomy:p-4">
      <Cavern stratum={stratumOf(layerAt(rival.floors))} />
      <Backdrop />
      <section className="card grid w-full max-w-md grid-cols-1 gap-2 border-2 border-faded p-4 roomy:gap-3 roomy:p-6">
        <p className="-mb-2 font-serif text-lg text-faded italic">A challenge in 999 Layers</p>
        <h1 className="text-3xl leading-tight wrap-anywhere">{`Race ${rival.name}`}</h1>
        <p className="font-serif text-xl font-bold text-accent">{describeRun(rival)}</p>
        <p>{`That run began on level ${firstLevel}${day ? `, in the daily shaft of ${describeDay(day)}` : ''}, and it has been checked by replaying it. Their ghost will fall beside you, down the same shaft.`}</p>
        {own && (
          <p className="font-semibold">{`Your best here is ${plural(own.floors, 'floor')}: ${lead! > 0 ? 'you are ahead' : lead! < 0 ? 'they are ahead' : 'a dead heat'}.`}</p>
        )}
        <p className="text-sm text-faded">
          Drop through the gaps before the roof catches you.{' '}
          <span className="pointer-coarse:hidden">Steer with ← and →.</span>
          <span className="hidden pointer-coarse:inline">Hold either side of the screen to steer.</span>
        </p>
        <Button primary className="mt-1 text-lg" data-focus onClick={accept}>
          Race
        </Button>
      </section>
    </div>
  );
}

export function ChallengeScreen({ query }: { query: string }): ReactElement {
  const [challenge] = useState(() => parseChallenge(query));
  return isProblem(challenge) ? (
    <DeadEnd title="This link is damaged" reason={challenge.problem} way={['Go to 999 Layers', '/layers']} />
  ) : (
    <Offer challenge={challenge} />
  );
}
