import type { Language } from './language';
import { formatEuros } from './numbers';

type Company = Record<'legalName' | 'address' | 'vatNumber' | 'rea' | 'pec', string | null> & {
  brand: string;
  paidUpCapitalCents: number | null;
  soleShareholder: boolean;
};

const WORDS = {
  it: { vat: 'P.IVA', capital: 'Capitale sociale versato', soleShareholder: 'Società a socio unico' },
  en: { vat: 'VAT no.', capital: 'Paid-up capital', soleShareholder: 'Sole-shareholder company' },
};

/** What Italian law has a company print on its site, mail and offers, leaving out whatever is not set. */
export function companyFacts(company: Company, language: Language): string[] {
  const words = WORDS[language];
  const { paidUpCapitalCents: capital } = company;
  return [
    company.legalName ?? company.brand,
    company.address,
    company.vatNumber && `${words.vat} ${company.vatNumber}`,
    company.rea && `REA ${company.rea.replace(/^REA\s*/i, '')}`,
    capital !== null && `${words.capital} ${formatEuros(capital, language, { short: true })}`,
    company.soleShareholder && words.soleShareholder,
    company.pec && `PEC ${company.pec}`,
  ].filter((fact): fact is string => Boolean(fact));
}
