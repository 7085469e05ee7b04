import type { OfferLine } from '@shared/rules/offers';
import type { OfferRow } from '@shared/schema';
import type { Dice } from './dice';

export type OfferContent = Pick<OfferRow, 'title' | 'lines'> & Partial<Pick<OfferRow, 'introduction' | 'needsReview'>>;

function line(description: string, details: string, quantity: number, euros: number): OfferLine {
  return { description, details, billing: 'once', quantity, unitCents: euros * 100, discountPercent: 0 };
}

/** What is offered after a call about work that has no list price. */
export const PROJECTS: Record<'vapt' | 'ai', (dice: Dice) => OfferContent> = {
  vapt: (dice) => ({
    title: 'Penetration test del portale e della rete',
    introduction: 'Come d’accordo in chiamata, verifichiamo prima ciò che è esposto su Internet e poi la rete interna.',
    lines: [
      line('Test del portale, a giornata', 'Accessi, permessi, pagamenti e API.', dice.between(3, 6), 750),
      line('Test della rete interna, a giornata', 'Nella vostra sede.', dice.between(1, 3), 750),
      line('Relazione e nuova verifica', 'Ripetiamo le prove dopo le vostre correzioni.', 1, 900),
    ],
  }),
  ai: (dice) => ({
    title: 'Lettura automatica degli ordini',
    introduction:
      'Partiamo dagli ordini che arrivano via email: una persona li approva prima che entrino nel gestionale.',
    lines: [
      line('Analisi del processo', 'Due incontri con chi oggi inserisce gli ordini.', 1, 1200),
      line('Sviluppo e collaudo, a giornata', '', dice.between(6, 14), 650),
      { ...line('Assistenza e aggiornamenti', '', 1, 1800), billing: 'yearly' },
    ],
  }),
};
