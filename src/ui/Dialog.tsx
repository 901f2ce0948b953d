import { type ReactElement, type ReactNode, use, useId, useLayoutEffect, useRef } from 'react';
import { useBackButton } from '../platform/back';
import { IconButton } from './Button';
import { IsCovered } from './cover';

interface Props {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onDismiss?: () => void;
  emblem?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

function Modal({ title, onDismiss, emblem, wide, children }: Props): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackButton(onDismiss);

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
    // A browser without `closedby` lets a second Escape through, whatever `cancel` says.
    function reopen(): void {
      if (!dialog.open) dialog.showModal();
    }
    dialog.addEventListener('close', reopen);
    return () => {
      // Beneath a detour it stays on the page, where it must stay closed.
      dialog.removeEventListener('close', reopen);
      dialog.close();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      closedby={onDismiss ? 'closerequest' : 'none'}
      onCancel={(event) => {
        // A nested dialog or a file picker raises the same event.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss?.();
      }}
      className={`card m-auto max-h-[calc(100dvh-1rem)] w-[calc(100vw-20px)] border-2 border-faded p-[16px] whitespace-normal text-ink shadow-2xl backdrop:bg-outline/45 roomy:p-6 ${wide ? 'max-w-md wide:max-w-3xl' : 'max-w-md'}`}
    >
      <div className="@container mb-2 flex items-center gap-[12px]">
        {emblem && <div className="shrink-0 @max-3xs:hidden">{emblem}</div>}
        <h2 id={titleId} className="min-w-0 grow text-2xl leading-tight @max-3xs:text-base wrap-anywhere">
          {title}
        </h2>
        {onDismiss && <IconButton icon="close" label="Close" onClick={onDismiss} />}
      </div>
      {children}
    </dialog>
  );
}

/** A modal that is open for as long as it is drawn. Focus starts on the child marked `data-focus`. */
export function Dialog(props: Props): ReactElement | null {
  return use(IsCovered) ? null : <Modal {...props} />;
}
