import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { localDay } from '../../core/days';
import { Button } from '../../ui/Button';
import { DayLabel } from '../../ui/DayLabel';
import type { GameRecord, Kind } from '../rules/kind';
import { useLogbook } from './useLogbook';

const PAGE = 5;

interface Props<R extends GameRecord> {
  title: string;
  kind: Kind<R>;
  /** The latest finished, unless another is named. */
  list?: string;
  describe: (record: R) => { result: string; detail: string; badge?: ReactNode };
  /** Given the record above it in the list. */
  isListed?: (record: R, above?: R) => boolean;
  action: string;
  canOpen?: (record: R) => boolean;
  onOpen: (record: R) => void;
}

/** One line of the logbook, with its button. */
export function GameLine(props: {
  heading: string;
  detail: string;
  record: GameRecord;
  badge?: ReactNode;
  action: string;
  primary?: boolean;
  onAct?: () => void;
}): ReactElement {
  const id = useId();
  const moment = new Date(props.record.playedAt);
  return (
    <li className="flex flex-wrap items-center gap-x-2 border-b border-rule py-1 text-sm last:border-0">
      <p id={id} className="grow basis-36">
        <b>{props.heading}</b>{' '}
        <span className="block text-faded">
          {props.detail} ·{' '}
          <span className="inline-block">
            <DayLabel day={localDay(moment)} />, {moment.toTimeString().slice(0, 5)}
          </span>
        </span>
      </p>
      {props.badge}
      <Button
        primary={props.primary}
        className="shrink-0"
        aria-describedby={id}
        disabled={!props.onAct}
        onClick={props.onAct}
      >
        {props.action}
      </Button>
    </li>
  );
}

export function PastGames<R extends GameRecord>(props: Props<R>): ReactElement {
  const { title, kind, list = 'done', describe, isListed, action, canOpen, onOpen } = props;
  const [shown, setShown] = useState(PAGE);
  const entries = useLogbook(shown, (reader) => reader.list(kind, list, shown + 1)) ?? [];
  return (
    <section className="card p-3">
      <h3 className="text-lg">{title}</h3>
      <ul aria-label={title}>
        {entries.slice(0, shown).map(({ key, record }, index) => {
          if (isListed?.(record, entries[index - 1]?.record) === false) return null;
          const { result, detail, badge } = describe(record);
          const onAct = canOpen?.(record) === false ? undefined : () => onOpen(record);
          return <GameLine key={key} heading={result} {...{ detail, record, badge, action, onAct }} />;
        })}
      </ul>
      {entries.length > shown && (
        <Button className="mt-1 w-full" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </section>
  );
}
