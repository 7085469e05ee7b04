import { SCOPE_FORMS, type Scope, type ScopedService, type ScopeQuestionId, scopeQuestion } from '@shared/rules/scope';
import { type ReactNode, useRef } from 'react';
import { useController } from 'react-hook-form';
import { useCommonMessages } from '@/lib/messages';
import { useTexts } from '@/lib/texts';
import { TextAreaField, TextField } from '@/ui/field';
import { UntilSent } from '@/ui/next-steps/until-sent';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useContactMessages } from './messages';
import { ScopeChoices } from './scope-choices';
import { scopePresetStores } from './scope-preset';
import { useContactForm } from './use-contact-form';
import { usePreset } from './use-preset';

const chosenIn = (scope: unknown, id: ScopeQuestionId): string[] => [(scope as Scope)[id] ?? []].flat();

/** A contact request that starts with a service's own questions. */
export function ScopeForm({ service }: { service: ScopedService }): ReactNode {
  const t = useContactMessages();
  const common = useCommonMessages();
  const { form: words, closing } = useTexts(service);
  const { form, sent, showForm, presetMessage } = useContactForm(service);
  const { field: scope } = useController({ control: form.control, name: 'scope' });
  const questions = SCOPE_FORMS[service];
  const [firstQuestion] = questions;
  /** What the last preset ticked. The next one replaces it, unless the visitor has since made the answer their own. */
  const presetChoice = useRef<string>(undefined);

  function answer(id: ScopeQuestionId, chosen: string[]): void {
    if (id === firstQuestion) presetChoice.current = undefined;
    scope.onChange({ ...form.getValues('scope'), [id]: scopeQuestion(id).isMultiple ? chosen : chosen[0] });
  }

  usePreset(scopePresetStores[service], ({ choice, message }) => {
    showForm();
    if (!choice && !message) return;
    if (message) presetMessage(message);
    const own = chosenIn(form.getValues('scope'), firstQuestion).filter((other) => other !== presetChoice.current);
    const added = choice && !own.includes(choice) ? [choice] : [];
    answer(firstQuestion, [...own, ...added]);
    presetChoice.current = added[0];
  });

  return (
    <UntilSent sent={sent} onAgain={showForm}>
      <h3 className="type-h3">{words.title}</h3>
      <p className="mt-1 text-base text-muted">{words.lead}</p>
      <PublicForm form={form} label={words.title} submitLabel={closing.write} className="mt-6">
        {questions.map((id) => (
          <ScopeChoices key={id} id={id} chosen={chosenIn(scope.value, id)} onChange={(chosen) => answer(id, chosen)} />
        ))}
        <hr className="col-span-full my-2" />
        <SenderFields form={form} />
        <TextField
          {...form.field('company')}
          label={common.fields.company}
          optional
          autoComplete="organization"
          className="col-span-full"
        />
        <TextAreaField {...form.field('message')} label={t.message} optional rows={3} className="col-span-full" />
        <noscript className="col-span-full text-sm text-warning">{t.noScript}</noscript>
      </PublicForm>
    </UntilSent>
  );
}
