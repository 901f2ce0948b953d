import { create } from 'zustand';

export const NOTICES = {
  unsaved: 'Progress is not being saved: this browser’s storage is blocked or full. You can keep playing.',
  unreadable: 'Some saved data could not be read. It has been set aside, and is included in your backups.',
  newer:
    'Some saved data comes from a newer release of Fogbound and is left untouched. Reload to update; until then, play that would replace it is not saved.',
};

export type Notice = keyof typeof NOTICES;

interface Notices {
  raised: Notice[];
  dismissed: Notice[];
}

export const useNotices = create<Notices>(() => ({ raised: [], dismissed: [] }));

export function raiseNotice(notice: Notice): void {
  // Saves are also read while React draws, when no store may change.
  queueMicrotask(() => {
    const { raised } = useNotices.getState();
    if (!raised.includes(notice)) useNotices.setState({ raised: [...raised, notice] });
  });
}

export function dismissNotice(notice: Notice): void {
  useNotices.setState(({ dismissed }) => ({ dismissed: [...dismissed, notice] }));
}
