import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isProblem } from '../../core/result';
import { LONGEST_DESCRIPTION, type Picture } from '../../questions/own/picture';
import { PictureView } from '../../questions/ui/PictureView';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { useAnswer } from '../../ui/useAnswer';
import { scalePicture } from '../scale-picture';

interface Props {
  picture?: Picture;
  onChange: (picture?: Picture) => void;
}

/** A picture can be pasted or dropped anywhere in the dialog that this stands in. */
export function PictureField({ picture, onChange }: Props): ReactElement {
  const field = useRef<HTMLDivElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const [isOver, setOver] = useState(false);
  const scaled = useAnswer(file, () => scalePicture(file!));

  // With whatever has been typed while it was being scaled.
  const onScaled = useEffectEvent((data: string) =>
    onChange({ data, description: picture?.description ?? '' }),
  );
  useEffect(() => {
    if (scaled && !isProblem(scaled)) onScaled(scaled.data);
  }, [scaled]);

  useEffect(() => {
    const area: HTMLElement = field.current!.closest('dialog') ?? field.current!;
    const stop = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // The page beneath would read it as a file of questions.
      event.stopPropagation();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') setFile(event.dataTransfer.files[0] ?? null);
    }
    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.files[0];
      // Word and Excel put a picture of any copied text beside the text itself.
      const isText = event.clipboardData?.getData('text/plain').trim();
      if (!pasted || (isText && isText !== pasted.name && event.clipboardData.types.includes('text/html')))
        return;
      event.preventDefault();
      setFile(pasted);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) area.addEventListener(type, onDrag, stop);
    area.addEventListener('paste', onPaste, stop);
    return () => stop.abort();
  }, []);

  return (
    <div
      ref={field}
      role="group"
      aria-label="Picture"
      className={`grid grid-cols-1 gap-1 rounded-lg ${isOver ? 'outline-3 outline-accent outline-dashed' : ''}`}
    >
      {picture && (
        <>
          <PictureView picture={picture} />
          <label>
            <span className="font-serif font-bold">Description</span>
            <input
              className="field"
              dir="auto"
              maxLength={LONGEST_DESCRIPTION}
              placeholder="For a pupil who cannot see it"
              value={picture.description}
              onChange={({ target }) => onChange({ ...picture, description: target.value })}
            />
          </label>
        </>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <FileButton
          label={picture ? 'Change the picture' : 'Add a picture'}
          accept="image/*"
          onFile={setFile}
        />
        {picture && (
          <Button
            aria-label="Remove the picture"
            onClick={() => {
              setFile(null);
              onChange(undefined);
              field.current!.querySelector<HTMLElement>('[type=file]')!.focus();
            }}
          >
            Remove
          </Button>
        )}
        <p aria-live="polite" className="text-sm text-faded">
          {file && !scaled ? 'Scaling it down…' : !picture && 'Or paste or drop one here.'}
        </p>
      </div>
      {scaled && isProblem(scaled) && <Alert>{scaled.problem}</Alert>}
    </div>
  );
}
