import { DAY_MS } from '@shared/rules/days';
import { jobPositions } from '@shared/schema';
import type { Db } from '../../platform/database';

export type DemoPosition = { id: string; title: string };

const NOTICE = 'Questo annuncio è un esempio: la posizione non esiste.';

export function addPositions(db: Db, now: Date): Promise<DemoPosition[]> {
  const publishDate = new Date(now.getTime() - 365 * DAY_MS);
  const common = {
    contractType: 'Tempo Indeterminato' as const,
    location: 'Milano',
    ccnl: 'Commercio e terziario',
    benefits: ['Due giorni a settimana da casa', 'Certificazioni a carico dell’azienda'],
    publishDate,
    createdAt: publishDate,
    updatedAt: publishDate,
  };
  return db
    .insert(jobPositions)
    .values([
      {
        ...common,
        slug: 'analista-soc-esempio',
        title: 'Analista SOC (esempio)',
        department: 'Cybersecurity',
        level: 'Junior',
        salaryMin: '28.000',
        salaryMax: '34.000',
        description: `Esamini gli allarmi dei clienti e decidi quali richiedono un intervento. ${NOTICE}`,
        requirements: ['Reti TCP/IP', 'Lettura dei log di Windows e Linux'],
      },
      {
        ...common,
        slug: 'consulente-ai-esempio',
        title: 'Consulente AI (esempio)',
        department: 'AI & Machine Learning',
        level: 'Mid-level',
        salaryMin: '38.000',
        salaryMax: '46.000',
        description: `Progetti agenti e automazioni insieme a chi li userà. ${NOTICE}`,
        requirements: ['Python o TypeScript', 'Un progetto con modelli linguistici portato in produzione'],
      },
      {
        ...common,
        slug: 'penetration-tester-esempio',
        title: 'Penetration tester (esempio)',
        department: 'Cybersecurity',
        level: 'Senior',
        salaryMin: '48.000',
        salaryMax: '58.000',
        isActive: false,
        description: `Verifichi reti e applicazioni, e spieghi al cliente che cosa correggere. ${NOTICE}`,
        requirements: ['Cinque anni di test su applicazioni web'],
      },
    ])
    .returning({ id: jobPositions.id, title: jobPositions.title });
}
