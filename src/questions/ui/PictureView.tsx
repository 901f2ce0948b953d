import { type ReactElement, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { findGameText } from '../../logbook/game-texts';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { Dialog } from '../../ui/Dialog';
import { type KeptPicture, type Picture, PictureData } from '../own/picture';

function Shown({ data, description }: Picture): ReactElement {
  const [isEnlarged, setEnlarged] = useState(false);
  const alt = description.trim() || 'A picture with no description';
  return (
    <div className="my-2">
      <button
        type="button"
        title="Enlarge"
        aria-haspopup="dialog"
        className="mx-auto block min-h-11 max-w-full min-w-11 cursor-zoom-in print:mx-0"
        onClick={() => setEnlarged(true)}
      >
        <img
          src={data}
          alt={alt}
          className="mx-auto max-h-[32dvh] max-w-full rounded border border-rule bg-[#fff] print:max-h-[70mm]"
        />
      </button>
      {isEnlarged && (
        <div className="contents [&>dialog]:w-fit [&>dialog]:max-w-[calc(100vw-20px)]">
          <Dialog title="Picture" onDismiss={() => setEnlarged(false)}>
            <div
              role="group"
              aria-label="Enlarged"
              tabIndex={0}
              className="max-h-[calc(100dvh-8.5rem)] overflow-auto"
            >
              <img
                src={data}
                alt={alt}
                className="mx-auto min-w-80 bg-[#fff] roomy:max-h-[inherit] roomy:max-w-full roomy:object-contain"
              />
            </div>
          </Dialog>
        </div>
      )}
    </div>
  );
}

function Kept({ hash, description }: { hash: string; description: string }): ReactNode {
  const data = useLogbook(hash, async (reader) => (await findGameText(reader, hash)) ?? null);
  if (data === undefined) return null;
  return v.is(PictureData, data) ? (
    <Shown data={data} description={description} />
  ) : (
    <p className="my-2 rounded border border-dashed border-faded p-2 text-sm wrap-anywhere">
      {`The picture is not in this browser. Opening the assignment again brings it back. ${description}`}
    </p>
  );
}

export function PictureView({ picture: { data, description } }: { picture: KeptPicture }): ReactElement {
  return typeof data === 'string' ? (
    <Shown data={data} description={description} />
  ) : (
    <Kept key={data.large} hash={data.large} description={description} />
  );
}
