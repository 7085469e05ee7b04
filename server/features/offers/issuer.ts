import { inLanguage } from '@shared/rules/language';
import type { OfferIssuer, OfferRow, Settings } from '@shared/schema';

const CLAUSE_NUMBER = /^(\d+)\. /gm;

/** A service's terms carry on the numbering, unless they have their own: otherwise they read as part of the last clause. */
function joinTerms(standard: string, service: string | null): string {
  const last = Number([...standard.matchAll(CLAUSE_NUMBER)].at(-1)?.[1]);
  if (!service || !last || /^\s*(\d+[.)]|[a-z]\)|[-•*]) /m.test(service))
    return [standard, service].filter(Boolean).join('\n');
  const clauses = service.split('\n').filter((line) => line.trim());
  return [standard, ...clauses.map((clause, index) => `${last + index + 1}. ${clause}`)].join('\n');
}

/** The firm and its terms as an offer prints them: its frozen copy, or today's settings while it is a draft. */
export function issuerOf(offer: OfferRow, { company, contacts, offers }: Settings, publicUrl: string): OfferIssuer {
  const { language } = offer;
  return (
    offer.issuer ?? {
      company,
      email: contacts.email,
      phone: contacts.phone,
      site: new URL(publicUrl).host,
      paymentTerms: offer.paymentTerms ?? inLanguage(offers.paymentTerms, language),
      terms: joinTerms(inLanguage(offers.terms, language), offer.serviceTerms),
      specificApproval: inLanguage(offers.specificApproval, language),
    }
  );
}
