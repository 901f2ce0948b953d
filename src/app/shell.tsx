import { renderToStaticMarkup } from 'react-dom/server';
import { EmptyTable } from '../games/hunt/ui/EmptyTable';
import { Frame } from './Frame';

/** What the build writes into the page, to be painted while the script is still on its way. */
export function renderShell(): string {
  return renderToStaticMarkup(
    <Frame path="/">
      <EmptyTable />
    </Frame>,
  );
}
