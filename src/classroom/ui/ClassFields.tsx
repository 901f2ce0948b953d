import type { ReactElement } from 'react';
import { type Day, isDay } from '../../core/days';
import { Select } from '../../ui/Select';
import type { Class } from '../rules/class';

interface Props {
  classes: Class[];
  classId?: string;
  due?: Day;
  onClass: (id?: string) => void;
  onDue: (due?: Day) => void;
}

type FieldProps = Pick<Props, 'classes' | 'classId' | 'onClass'> & { className?: string };

export function ClassField({ classes, classId, className, onClass }: FieldProps): ReactElement {
  return (
    <label className={className}>
      <span className="font-serif font-bold">Class</span>
      <Select
        value={classId ?? ''}
        options={[['', 'No class'], ...classes.map(({ id, title }) => [id, title] as const)]}
        onChange={(id) => onClass(id || undefined)}
      />
    </label>
  );
}

/** Whom some work is for, and by when. */
export function ClassFields({ classes, classId, due, onClass, onDue }: Props): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 *:min-w-0 *:grow *:basis-36">
      <ClassField classes={classes} classId={classId} onClass={onClass} />
      <label>
        <span className="font-serif font-bold">Due</span>
        <input
          type="date"
          className="field out-of-range:border-accent"
          min="2020-01-01"
          max="2099-12-31"
          defaultValue={due}
          onChange={({ target: { value, validity } }) =>
            onDue(validity.valid && isDay(value) ? value : undefined)
          }
        />
      </label>
    </div>
  );
}
