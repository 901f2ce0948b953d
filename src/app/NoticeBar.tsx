import type { ReactElement } from 'react';
import { dismissNotice, NOTICES, useNotices } from '../platform/notices';
import { useUpdates } from '../platform/updates';
import { Icon } from '../ui/Icon';

const BAR =
  'card mx-2 mt-1.5 flex items-center gap-2 self-center border-accent py-1 pr-1 pl-3 text-sm leading-tight';

export function NoticeBar(): ReactElement {
  const { raised, dismissed } = useNotices();
  const install = useUpdates((updates) => (updates.gamesUnderWay === 0 ? updates.install : null));
  return (
    <>
      {raised
        .filter((notice) => !dismissed.includes(notice))
        .map((notice) => (
          <div key={notice} className={BAR}>
            <p role="alert">{NOTICES[notice]}</p>
            <button
              type="button"
              className="button shrink-0 px-0"
              aria-label="Dismiss"
              onClick={() => dismissNotice(notice)}
            >
              <Icon name="close" />
            </button>
          </div>
        ))}
      {install && (
        <div className={BAR}>
          <p role="alert">A new release of Fogbound is ready. Your progress comes with you.</p>
          <button type="button" className="button button-primary shrink-0" onClick={install}>
            Update
          </button>
        </div>
      )}
    </>
  );
}
