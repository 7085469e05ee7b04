import type { ProofPlace } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { useProof } from '@/lib/proof';
import { useTexts } from '@/lib/texts';
import { Register } from '@/ui/register';
import { Section } from '@/ui/section';

export function Commitments({ place }: { place: ProofPlace }): ReactNode {
  const t = useTexts('common').proof.commitments;
  const entries = useProof(place).commitments.map(({ id, value, note }) => ({
    term: t[id],
    text: (
      <>
        <span className="type-figure block text-text">{value}</span>
        {note}
      </>
    ),
  }));
  if (entries.length === 0) return null;
  return (
    <Section id="commitments" className="grid gap-8 lg:grid-cols-12">
      <h2 className="type-h2 lg:col-span-4">{t.title}</h2>
      <Register entries={entries} className="*:items-baseline lg:col-span-8" />
    </Section>
  );
}
