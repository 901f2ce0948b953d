import { useSettings } from '../platform/settings';
import { CONTENTS, eraseEverything } from './erase';
import type { Logbook } from './logbook';
import { addPersonNamed, withLogbookOf } from './people';

/**
 * New tabs open as the first person. So when that is a pupil, and another pupil comes, the first moves to a logbook of
 * their own and leaves an empty one for visitors. If that fails, they stay where they are.
 */
export async function moveOutFirstPerson(logbook: Logbook): Promise<void> {
  const settings = useSettings.getState();
  const contents = await logbook.connection.use((database) => {
    const transaction = database.transaction([...CONTENTS]);
    return Promise.all(
      CONTENTS.map(async (name) => {
        const store = transaction.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return { name, keys: store.keyPath ? [] : keys, values };
      }),
    );
  });
  await withLogbookOf((await addPersonNamed(settings.name, settings)).id, async (own) => {
    const isCopied = await own.connection
      .write([...CONTENTS], (transaction) =>
        Promise.all(
          contents.flatMap(({ name, keys, values }) =>
            values.map(async (value, index) => transaction.objectStore(name).put(value, keys[index])),
          ),
        ),
      )
      .then(
        () => true,
        () => false,
      );
    // The copy is given up only where the original is known to be whole.
    if (!isCopied || !(await eraseEverything(logbook))) await eraseEverything(own);
  });
}
