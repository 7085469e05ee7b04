import { DOMAIN_PROBLEMS, readDomain } from '@shared/rules/mail-check/domain';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { trackStep } from '@/lib/funnel';
import { useLanguage } from '@/lib/i18n';
import { useStore } from '@/lib/store';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';
import { attemptStore, checkDomain } from './attempt';
import { useMailCheckMessages } from './messages';

export function DomainForm({ note }: { note: string }): ReactNode {
  const t = useMailCheckMessages();
  const language = useLanguage();
  const attempt = useStore(attemptStore);
  const [typed, setTyped] = useState(attempt?.domain ?? '');
  const [problem, setProblem] = useState<keyof typeof DOMAIN_PROBLEMS>();
  const input = useRef<HTMLInputElement>(null);
  const refusal = attempt?.state === 'refused' ? attempt.problem : undefined;
  const error = problem ? `${t.field}: ${DOMAIN_PROBLEMS[problem][language]}` : refusal;

  function type(text: string): void {
    if (!typed) trackStep('email-check', 'opened');
    setTyped(text);
    setProblem(undefined);
    // An answer that is still on its way would take the focus from someone who has moved on.
    if (refusal || attempt?.state === 'waiting') attemptStore.set(null);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Read here, so that of an email address only the domain leaves the browser.
    const read = readDomain(typed);
    if ('problem' in read) {
      setProblem(read.problem);
      // An earlier verdict under it would pass for this one's.
      attemptStore.set(null);
      input.current?.focus();
    } else if ((await checkDomain(read.domain))?.state === 'refused') input.current?.focus();
  }

  return (
    <form noValidate onSubmit={submit} className="mt-8 max-w-xl">
      <Field label={t.label} hint={note} error={error}>
        {(control) => (
          <div className="flex gap-2">
            {/* It has no name, so a browser that submits the form by itself puts nothing in the address. */}
            <input
              {...control}
              ref={input}
              value={typed}
              onChange={(event) => type(event.target.value)}
              placeholder={t.placeholder}
              inputMode="email"
              enterKeyHint="go"
              autoCapitalize="none"
              autoComplete="off"
              autoCorrect="off"
              spellCheck={false}
              className="control sm:min-h-13"
            />
            <Button type="submit" className="shrink-0 sm:px-8">
              {t.submit}
            </Button>
          </div>
        )}
      </Field>
      <p role="alert" className="sr-only">
        {error}
      </p>
    </form>
  );
}
