import { type ReactNode, useState } from 'react';
import { linkTo } from '../../platform/address';
import { Bar } from '../../ui/Bar';
import { offerToShare } from '../../ui/share-sheet';
import { ShareDialog } from '../../ui/ShareDialog';
import { addressOfProgram, type Draft } from '../programs/link';

/** What shares a program by link, and whatever must be drawn for that. */
export function useSharing(): [(program: Draft) => void, ReactNode] {
  const [shown, show] = useState<ReactNode>();
  const dismiss = (): void => show(undefined);
  async function share(program: Draft): Promise<void> {
    const address = await addressOfProgram(program);
    if (typeof address !== 'string') show(<Bar text={address.problem} onDismiss={dismiss} />);
    else if (!(await offerToShare(linkTo(address))))
      show(
        <ShareDialog
          text={linkTo(address)}
          about="The link holds a copy of the program as it is now."
          onDismiss={dismiss}
        />,
      );
  }
  return [(program) => void share(program), shown];
}
