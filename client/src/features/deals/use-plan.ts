import { issueMessages } from '@shared/forms/issues';
import { MAX_DEAL_CENTS } from '@shared/rules/deals';
import { type ChangeEvent, useState } from 'react';
import { discardDraft, settleDraft, useDraft, writeDraft } from '@/lib/admin/drafts';
import { withoutFieldName } from '@/lib/admin/form-fields';
import { eurosAsTyped, typedEuros } from '@/lib/admin/typed-amounts';
import { useChange } from '@/lib/admin/use-change';
import { type Conflict, useConflict } from '@/lib/admin/use-conflict';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { type Deal, dealPath } from './api';
import { useDealMessages } from './messages';

const FIELDS = ['nextStep', 'nextStepDate', 'valueCents', 'expectedClose', 'service', 'assigneeId'] as const;
type Name = (typeof FIELDS)[number];
type Edits = Partial<Record<Name, string>>;

type Plan = {
  field(name: Name): { value: string; onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void };
  valueError?: string;
  isEdited: boolean;
  isSaving: boolean;
  hasConflict: boolean;
  /** Saves what was typed, along with these changes. */
  save(changes?: Edits): void;
  overwrite(): void;
  discard(): void;
};

function asTyped(deal: Deal, name: Name): string {
  if (name !== 'valueCents') return deal[name] ?? '';
  return deal.valueCents > 0 ? eurosAsTyped(deal.valueCents) : '';
}

const storedOf = (deal: Deal): Record<string, unknown> => Object.fromEntries(FIELDS.map((name) => [name, deal[name]]));

/** A deal's editable fields. Only those that were edited are sent, and they outlive the drawer until they are saved. */
export function usePlan(deal: Deal): Plan {
  const t = useDealMessages().plan;
  const language = useLanguage();
  const path = dealPath(deal.id);
  const draft = useDraft(path);
  const edits: Edits = JSON.parse(draft ?? '{}');
  const [valueError, setValueError] = useState<string>();

  const change = useChange({
    send({ typed, valueCents }: { typed: Edits; valueCents?: number }): Promise<Deal> {
      const expected = Object.fromEntries(Object.entries(conflict.expected()).filter(([name]) => name in typed));
      const service = typed.service as Deal['service'] | undefined;
      const assigneeId = typed.assigneeId === '' ? null : typed.assigneeId;
      return api(path, { method: 'PATCH', body: { ...typed, service, assigneeId, valueCents, expected } });
    },
    updates: path,
    success: () => ({ title: t.saved }),
    failure: t.failure,
    onSuccess(saved, { typed }): void {
      conflict.rebase(storedOf(saved));
      settleDraft(path, JSON.stringify(typed));
    },
  });
  const [isEdited, isSaving] = [draft !== undefined, change.isPending];
  const conflict: Conflict<Record<string, unknown>> = useConflict(path, storedOf(deal), { isEdited, isSaving });

  function edit(changes: Edits): Edits {
    const all = { ...edits, ...changes };
    const changed = FIELDS.filter((name) => name in all && all[name] !== asTyped(deal, name));
    const typed = Object.fromEntries(changed.map((name) => [name, all[name]]));
    if (changed.length > 0) writeDraft(path, JSON.stringify(typed));
    else discardDraft(path);
    setValueError(undefined);
    return typed;
  }

  function save(changes: Edits = {}): void {
    const typed = edit(changes);
    if (isSaving || Object.keys(typed).length === 0) return;
    const amount = typed.valueCents === undefined ? undefined : typed.valueCents.trim() || '0';
    const value = typedEuros(MAX_DEAL_CENTS)
      .optional()
      .safeParse(amount, { error: issueMessages(language) });
    if (value.success) change.mutate({ typed, valueCents: value.data });
    else setValueError(withoutFieldName(value.error.issues[0]?.message));
  }

  return {
    field: (name) => ({
      value: edits[name] ?? asTyped(deal, name),
      onChange: ({ target }) => edit({ [name]: target.value }),
    }),
    valueError,
    isEdited,
    isSaving,
    hasConflict: conflict.exists,
    save,
    overwrite(): void {
      conflict.rebase(storedOf(deal));
      save();
    },
    discard(): void {
      discardDraft(path);
      setValueError(undefined);
    },
  };
}
