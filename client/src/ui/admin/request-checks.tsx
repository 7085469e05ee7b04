import { describeChecks } from '@shared/rules/checks';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import type { RequestOf } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection, Fact, Facts } from './details';

/** The self-checks that the sender attached, a section each. */
export function RequestChecks({ request }: { request: RequestOf }): ReactNode {
  const t = useAdminMessages().request;
  const language = useLanguage();
  if (!('checks' in request)) return null;
  return describeChecks(request.checks, language).map(({ id, name, result, lines }) => (
    <DrawerSection key={id} title={name}>
      <Facts>
        <Fact name={t.checkResult}>
          <strong>{result}</strong>
        </Fact>
        {lines.map(({ label, value }) => (
          <Fact key={label} name={label}>
            <span className="wrap-anywhere">{value}</span>
          </Fact>
        ))}
      </Facts>
    </DrawerSection>
  ));
}
