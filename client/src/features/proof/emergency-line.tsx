import type { ProofPlace } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { useProof } from '@/lib/proof';
import { useTexts } from '@/lib/texts';
import { Icon } from '@/ui/icon';
import { Container } from '@/ui/section';

/** Above the hero: someone under attack should not have to look for it. */
export function EmergencyLine({ place }: { place: ProofPlace }): ReactNode {
  const t = useTexts('common').proof;
  const { emergency } = useProof(place);
  if (!emergency) return null;
  return (
    <div className="border-y bg-surface text-sm">
      <Container>
        <a
          href={`tel:${emergency.phone.replace(/[^+\d]/g, '')}`}
          className="flex min-h-11 w-fit items-center gap-3 py-2"
        >
          <Icon name="alert" className="text-accent-ink max-sm:hidden" />
          <span className="flex min-w-0 flex-wrap gap-x-3">
            <span className="font-semibold">{t.emergency}</span>{' '}
            <span className="link font-semibold">{emergency.phone}</span>{' '}
            {emergency.note && <span className="text-muted">{emergency.note}</span>}
          </span>
        </a>
      </Container>
    </div>
  );
}
