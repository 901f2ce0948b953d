import { renderToString } from 'react-dom/server';
import { App } from './App';

/** What the build writes into the page: a newcomer's first screen, whose name box works before the script arrives. */
export function renderShell(): string {
  return renderToString(<App />);
}

/** The boot script fills it in, if the app cannot start. */
export function renderTrouble(): string {
  return renderToString(
    <p
      id="trouble"
      role="alert"
      hidden
      className="card fixed inset-x-2 top-14 z-10 mx-auto max-w-md border-accent p-3"
    >
      <b />{' '}
      <button type="button" className="button">
        Reload
      </button>
    </p>,
  );
}
