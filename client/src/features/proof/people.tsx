import type { ProofPlace } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useProof } from '@/lib/proof';
import { useTexts } from '@/lib/texts';
import { DottedLine } from '@/ui/dotted-line';
import { Portrait } from '@/ui/portrait';
import { Section } from '@/ui/section';

type Props = { place: ProofPlace; className?: string };

/** Faces with name, role and certifications. They are large on the about page, which also introduces each. */
export function People({ place, className }: Props): ReactNode {
  const { people } = useProof(place);
  const isLarge = place === 'about';
  if (people.length === 0) return null;
  return (
    <ul className={cx('grid gap-x-8 gap-y-6 sm:grid-cols-2', className)}>
      {people.map(({ id, name, picture, role, bio, certifications }) => (
        <li key={id} className="grid grid-cols-[auto_minmax(0,1fr)] content-start gap-x-4 gap-y-3">
          <Portrait
            name={name}
            picture={picture}
            sizes={isLarge ? '(min-width: 40rem) 380px, 86px' : '86px'}
            className={cx('w-24', isLarge && 'sm:col-span-full sm:w-auto')}
          />
          <div className={cx('text-base', isLarge && 'sm:col-span-full')}>
            <h3 className={isLarge ? 'type-h3' : 'font-semibold'}>{name}</h3>
            <p className="text-muted">{role}</p>
            {certifications.length > 0 && (
              <p className="mt-1 text-sm font-medium">
                <DottedLine items={certifications} />
              </p>
            )}
          </div>
          {bio && <p className="col-span-full whitespace-pre-line text-base text-muted">{bio}</p>}
        </li>
      ))}
    </ul>
  );
}

/** Who does the work of one service. */
export function ServicePeople({ place }: Props): ReactNode {
  const t = useTexts('common').proof;
  if (useProof(place).people.length === 0) return null;
  return (
    <Section id="people" className="grid gap-8 lg:grid-cols-12">
      <h2 className="type-h2 lg:col-span-4">{t.people}</h2>
      <People place={place} className="border-t pt-6 lg:col-span-8" />
    </Section>
  );
}
