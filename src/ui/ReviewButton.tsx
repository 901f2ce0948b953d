import type { ReactElement } from 'react';
import { openDetour } from './Detours';
import { ToolButton } from './ToolButton';

interface Props {
  draw: (close: () => void) => ReactElement;
  label?: string;
  disabled?: boolean;
}

export function ReviewButton({ draw, label = 'Review', disabled }: Props): ReactElement {
  return <ToolButton icon="spyglass" label={label} disabled={disabled} onClick={() => openDetour(draw)} />;
}
