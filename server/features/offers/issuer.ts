import { inLanguage } from '@shared/rules/language';
import type { OfferIssuer, OfferRow, Settings } from '@shared/schema';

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
      terms: [inLanguage(offers.terms, language), offer.serviceTerms].filter(Boolean).join('\n'),
      specificApproval: inLanguage(offers.specificApproval, language),
    }
  );
}
