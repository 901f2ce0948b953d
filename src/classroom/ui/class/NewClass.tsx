import { type ReactElement, useRef, useState } from 'react';
import { plural } from '../../../core/words';
import { replaceAddress } from '../../../platform/address';
import { Button } from '../../../ui/Button';
import { createClass } from '../../classes';
import type { Listed } from '../../rules/listed';
import { tidyTitle } from '../../rules/work';
import { classAddress } from '../../store';
import { TitleField } from '../controls';
import { Page } from '../Page';
import { RegisterField } from './RegisterField';

export function NewClass(): ReactElement {
  const [title, setTitle] = useState('');
  const isMade = useRef(false);
  function make(pupils: Listed[], group = 'My class'): void {
    if (pupils.length === 0 || isMade.current) return;
    isMade.current = true;
    replaceAddress(classAddress(createClass(tidyTitle(title, tidyTitle(group, 'My class')), pupils)));
  }
  return (
    <Page title="New class" kind="Class">
      <section className="card grid max-w-3xl grid-cols-1 gap-2 p-3 roomy:p-4">
        <TitleField label="Name of the class" value={title} onChange={setTitle} />
        <RegisterField>
          {(pupils, group) => (
            <Button primary aria-disabled={pupils.length === 0} onClick={() => make(pupils, group)}>
              {pupils.length > 0 ? `Make a class of ${plural(pupils.length, 'pupil')}` : 'Make the class'}
            </Button>
          )}
        </RegisterField>
      </section>
    </Page>
  );
}
