import { type ComponentProps, type ReactNode, useId } from 'react';
import { cx } from '@/lib/class-names';
import { useCommonMessages } from '@/lib/messages';
import { Icon } from './icon';

export type FieldProps = {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  /** Says "facoltativo" beside the label. */
  optional?: boolean;
  /** Keeps the label for screen readers only, as in a search box. */
  hideLabel?: boolean;
  /** Goes on the wrapper, to place the field in a grid. */
  className?: string;
};

type ControlProps = { id: string; 'aria-invalid': true | undefined; 'aria-describedby': string | undefined };

/** The attributes that tie a control to its label and notes, and the notes themselves. */
export function useFieldWiring({ hint, error }: Pick<FieldProps, 'hint' | 'error'>): [ControlProps, ReactNode] {
  const id = useId();
  const describedBy = cx(error && `${id}-error`, Boolean(hint) && `${id}-hint`);
  const notes = (
    <>
      {error && (
        <p id={`${id}-error`} className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </>
  );
  return [{ id, 'aria-invalid': error ? true : undefined, 'aria-describedby': describedBy || undefined }, notes];
}

/** Label, hint and error around any control. */
export function Field(props: FieldProps & { children(control: ControlProps): ReactNode }): ReactNode {
  const t = useCommonMessages();
  const [control, notes] = useFieldWiring(props);
  return (
    <div className={cx('min-w-0', props.className)}>
      <div className={props.hideLabel ? 'sr-only' : 'mb-1.5 flex items-baseline justify-between gap-3 text-sm'}>
        <label htmlFor={control.id} className="font-medium">
          {props.label}
        </label>
        {props.optional && <span className="text-xs text-muted">{t.optional}</span>}
      </div>
      {props.children(control)}
      {notes}
    </div>
  );
}

function split<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hint, error, optional, hideLabel, className, ...rest } = props;
  return [{ label, hint, error, optional, hideLabel, className }, rest];
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field, input] = split(props);
  return <Field {...field}>{(control) => <input className="control" {...control} {...input} />}</Field>;
}

export function TextAreaField(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const [field, textarea] = split(props);
  return <Field {...field}>{(control) => <textarea rows={4} className="control" {...control} {...textarea} />}</Field>;
}

/** The browser's own select; its children are `<option>`s. */
export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const [field, select] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select className="control appearance-none truncate pr-10" {...control} {...select} />
          <Icon name="chevron-down" className="pointer-events-none absolute top-3 right-3 text-muted" />
        </div>
      )}
    </Field>
  );
}
