import { isUnderWay, useHunt } from './store';

/** The question bank is fetched apart from the page, so dealing may have to wait for it. */
export async function dealHunt(): Promise<void> {
  const replaced = useHunt.getState().hunt;
  const { freshHunt } = await import('./fresh-hunt');
  if (useHunt.getState().hunt === replaced) useHunt.getState().begin(freshHunt());
}

/** Leaves a daily or a shared map for the ordinary hunt: the one in progress, or else a new one. */
export async function goToOrdinaryHunt(): Promise<void> {
  if (!isUnderWay(useHunt.getState().hunt)) await dealHunt();
  location.hash = '/';
}
