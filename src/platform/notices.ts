import { create } from 'zustand';

export const NOTICES = {
  unsaved:
    'Progress is not being saved: this browser’s storage is blocked or full. You can keep playing, and Export in Settings has it all.',
  unreadable: 'Some saved data could not be read. It has been set aside, and is included in your backups.',
  newer: 'Some saved data comes from a newer release of Fogbound. It is left untouched until you update.',
  unmoved: 'Some saved games could not be brought into the logbook. They are safe: reload to try again.',
  moving: 'Bringing your logbook up to date…',
  undeleted:
    'That is not deleted for good yet: this browser’s storage is full. Make room, and keep this tab open.',
};

export type Notice = keyof typeof NOTICES;

interface Notices {
  raised: Notice[];
  dismissed: Notice[];
}

export const useNotices = create<Notices>(() => ({ raised: [], dismissed: [] }));

export function raiseNotice(notice: Notice): void {
  const { raised } = useNotices.getState();
  if (!raised.includes(notice)) useNotices.setState({ raised: [...raised, notice] });
}

/** It is no longer true. If it comes true again, it is shown again. */
export function lowerNotice(notice: Notice): void {
  const { raised, dismissed } = useNotices.getState();
  const without = (notices: Notice[]): Notice[] => notices.filter((each) => each !== notice);
  if (raised.includes(notice))
    useNotices.setState({ raised: without(raised), dismissed: without(dismissed) });
}

export function dismissNotice(notice: Notice): void {
  useNotices.setState(({ dismissed }) => ({ dismissed: [...dismissed, notice] }));
}
