import type { CompanyView } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { Choice } from '@/ui/admin/choices';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { SearchBox } from '@/ui/admin/search-box';
import { Button } from '@/ui/button';
import { companyPath } from './api';
import { CompanyDialog } from './company-dialog';
import { useMatchingCompanies } from './company-picker';
import { useCustomerMessages } from './messages';

function MergeDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const t = useCustomerMessages();
  const params = useListParams();
  const [q, setQ] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const matching = useMatchingCompanies(q, id);
  const chosen = matching.find((company) => company.id === chosenId);
  const [isMissing, setMissing] = useState(false);
  const merge = useChange({
    send: (intoId: string) => api(`${companyPath(id)}/merge`, { body: { intoId } }),
    removes: companyPath(id),
    success: () => ({ title: t.merged }),
    failure: t.failure,
    onSuccess: (into) => params.set({ id: into.id }),
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.mergeTitle}
      description={t.mergeText}
      confirmLabel={t.merge}
      busy={merge.isPending}
      onConfirm={() => (chosen ? merge.mutate(chosen.id) : setMissing(true))}
    >
      <div className="grid grid-cols-1 gap-2">
        <SearchBox value={q} onChange={setQ} placeholder={t.searchCompanies} />
        {isMissing && !chosen && (
          <p role="alert" className="text-sm text-danger">
            {t.pickOne}
          </p>
        )}
        {matching.length === 0 && <p className="text-sm text-muted">{t.noCompanies}</p>}
        {matching.map((company) => (
          <Choice key={company.id} isChosen={company === chosen} onClick={() => setChosenId(company.id)}>
            {[company.name, company.city, company.vatNumber].filter(Boolean).join(' · ')}
          </Choice>
        ))}
      </div>
    </ConfirmDialog>
  );
}

export function CompanyActions({ company }: { company: CompanyView }): ReactNode {
  const t = useCustomerMessages();
  const params = useListParams();
  const [dialog, setDialog] = useState<'edit' | 'merge' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const remove = useChange({
    send: () => api(companyPath(company.id), { method: 'DELETE' }),
    removes: companyPath(company.id),
    success: () => ({ title: t.removed }),
    failure: t.failure,
    onSuccess: () => params.set({ id: '' }),
  });
  return (
    <>
      <Button variant="ghost" size="sm" className="mr-auto" onClick={() => setDialog('remove')}>
        {t.remove}
      </Button>
      <Button variant="secondary" size="sm" onClick={() => setDialog('merge')}>
        {t.merge}
      </Button>
      <Button size="sm" onClick={() => setDialog('edit')}>
        {t.edit}
      </Button>
      {dialog === 'edit' && <CompanyDialog company={company} onClose={close} />}
      {dialog === 'merge' && <MergeDialog id={company.id} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        onOpenChange={close}
        title={t.removeTitle}
        description={t.removeText}
        confirmLabel={t.remove}
        busy={remove.isPending}
        onConfirm={() => remove.mutate()}
      />
    </>
  );
}
