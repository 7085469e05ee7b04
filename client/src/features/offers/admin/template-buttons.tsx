import { OFFER_SERVICES, type OfferService } from '@shared/rules/offers';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { offerPath } from './api';
import { useOfferAdminMessages } from './messages';

/** `prepare` saves what has been typed, and says whether it could. */
export function TemplateButtons({ id, prepare }: { id: string; prepare(): Promise<boolean> }): ReactNode {
  const t = useOfferAdminMessages().templates;
  const language = useLanguage();
  const apply = useChange({
    send: (service: OfferService) => api(`/api/admin/offers/${id}/template`, { body: { service } }),
    updates: offerPath(id),
    failure: t.applyFailure,
  });
  return (
    <div className="col-span-full flex flex-wrap items-center gap-2 rounded-panel border bg-surface p-4">
      <p className="grow basis-40 text-base">{t.start}</p>
      {OFFER_SERVICES.map((service) => (
        <Button
          key={service}
          variant="secondary"
          size="sm"
          busy={apply.isPending && apply.variables === service}
          onClick={async () => (await prepare()) && apply.mutate(service)}
        >
          {SERVICE_NAMES[service][language]}
        </Button>
      ))}
    </div>
  );
}
