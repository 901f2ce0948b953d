import type { ReactElement } from 'react';
import { logbook } from '../logbook/logbook';
import { dismissNotice, NOTICES, useNotices } from '../platform/notices';
import { useUpdates } from '../platform/updates';
import { Bar } from '../ui/Bar';
import { Button } from '../ui/Button';
import { deferred } from '../ui/deferred';

const SafariAdvice = deferred(() => import('./backup/SafariAdvice'));

export function NoticeBar(): ReactElement {
  const { raised, dismissed } = useNotices();
  const { install, safariAdvice, gamesUnderWay } = useUpdates();
  const isBetweenGames = gamesUnderWay === 0;
  return (
    <>
      {raised
        .filter((notice) => !dismissed.includes(notice))
        .map((notice) => (
          <Bar key={notice} text={NOTICES[notice]} onDismiss={() => dismissNotice(notice)} />
        ))}
      {/* An update reloads the page, and with it whatever is held only in memory. */}
      {install && isBetweenGames && !raised.includes('unsaved') && (
        <Bar text="A new release of Fogbound is ready. Your progress comes with you.">
          <Button
            primary
            className="shrink-0"
            onClick={() => void logbook.outbox.flush().then((isSafe) => isSafe && install())}
          >
            Update
          </Button>
        </Bar>
      )}
      {safariAdvice && <SafariAdvice />}
    </>
  );
}
