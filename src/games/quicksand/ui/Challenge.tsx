import type { ReactNode } from 'react';
import { EXPLORER } from '../../../island/ui/map/pieces';
import { useAddress } from '../../../platform/address';
import { useSettings } from '../../../platform/settings';
import { remember, useRemembered } from '../../../platform/tab-memory';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import { senderIn } from '../rules/address';
import { friendsIn } from '../rules/friends';
import { asShown } from '../rules/solve';
import { describeChallenge } from '../rules/telling';

/** Someone who came by a friend's link hears of the friend before any guided puzzle. */
export function Challenge({ onSkip }: { onSkip: () => void }): ReactNode {
  const { query } = useAddress();
  const showsTime = useSettings((settings) => settings.time);
  const heard = useRemembered('challenge');
  const puzzle = new URLSearchParams(query.toLowerCase()).get('p') ?? '';
  const sender = senderIn(query, puzzle);
  if (typeof sender !== 'object' || sender.code === heard) return null;

  const friend = friendsIn([{ friends: { [sender.code]: { name: sender.name, turn: 0 } } }], puzzle)[0]!;
  const close = (): void => remember('challenge', sender.code);
  return (
    <Dialog title={`${friend.name} challenges you`} emblem={<Emblem>{EXPLORER}</Emblem>} onDismiss={close}>
      <p className="font-serif text-lg leading-snug wrap-anywhere">
        {describeChallenge([{ ...friend, solve: asShown(friend.solve, showsTime) }])}
      </p>
      <p className="mt-2">A short guided puzzle shows you how. Your clock waits until it is over.</p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <Button primary data-focus onClick={close}>
          Show me how
        </Button>
        <Button onClick={onSkip}>Skip the guide</Button>
      </div>
    </Dialog>
  );
}
