import type { ReactElement } from 'react';
import { dismissNotice, NOTICES, useNotices } from '../platform/notices';
import { Icon } from '../ui/Icon';

export function NoticeBar(): ReactElement {
  const { raised, dismissed } = useNotices();
  return (
    <>
      {raised
        .filter((notice) => !dismissed.includes(notice))
        .map((notice) => (
          <div
            key={notice}
            className="card mx-2 mt-1.5 flex items-center gap-2 self-center border-accent py-1 pr-1 pl-3 text-sm leading-tight"
          >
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
    </>
  );
}
