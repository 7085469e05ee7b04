import type { Localized } from '@shared/rules/language';
import type { OfferService } from '@shared/rules/offers';
import type { OfferTemplate, PriceItem, TemplateKey } from '@shared/schema';

const WORK: Record<OfferService, Localized[]> = {
  soc: [],
  vapt: [
    { it: 'Vulnerability assessment', en: 'Vulnerability assessment' },
    { it: 'Penetration test', en: 'Penetration test' },
    { it: 'Rapporto e presentazione dei risultati', en: 'Report and presentation of findings' },
  ],
  ai: [
    { it: 'Analisi dei processi', en: 'Process analysis' },
    { it: 'Progetto pilota', en: 'Pilot project' },
    { it: 'Formazione del personale', en: 'Staff training' },
  ],
};

/** Names only: the prices are the firm's to give. */
export const DEFAULT_PRICE_ITEMS: PriceItem[] = Object.values(WORK)
  .flat()
  .map(({ it, en }) => ({ description: it, descriptionEn: en, billing: 'once', unitCents: null }));

/** The terms are a starting point for the firm's adviser to confirm. */
const TEXTS: Record<OfferService, Record<'title' | 'introduction' | 'serviceTerms', Localized>> = {
  soc: {
    title: { it: 'Servizio SOC', en: 'SOC service' },
    introduction: { it: '', en: '' },
    serviceTerms: {
      it: 'Servizio SOC. Il servizio copre gli endpoint indicati in questa offerta. Il Cliente nomina un referente per gli incidenti.',
      en: 'SOC service. The service covers the endpoints stated in this offer. The Customer names a contact for incidents.',
    },
  },
  vapt: {
    title: { it: 'Vulnerability assessment e penetration test', en: 'Vulnerability assessment and penetration test' },
    introduction: {
      it: 'Cerchiamo le vulnerabilità dei sistemi concordati, verifichiamo quali si possono sfruttare e indichiamo come correggerle, in ordine di priorità.',
      en: 'We look for vulnerabilities in the agreed systems, check which can be exploited, and say how to fix them, in order of priority.',
    },
    serviceTerms: {
      it: [
        'Autorizzazione ai test. Firmando questa offerta il Cliente autorizza il Fornitore, anche ai fini dell’art. 615-ter del codice penale, ad accedere ai sistemi del perimetro e a metterne alla prova la sicurezza. Dichiara di averne la disponibilità e di aver ottenuto il consenso dei terzi che li ospitano o li gestiscono.',
        'Regole dei test. Prima dell’avvio le parti concordano per iscritto indirizzi, applicazioni, date e referenti. Gli attacchi alla disponibilità e l’ingegneria sociale sono esclusi, salvo che il perimetro o un accordo scritto li preveda. Il Cliente mantiene copie di sicurezza aggiornate e può sospendere i test in ogni momento.',
      ].join('\n'),
      en: [
        'Authorisation to test. By signing this offer the Customer authorises the Supplier, including for the purposes of Article 615-ter of the Italian Criminal Code, to access the systems in scope and test their security. The Customer declares that it controls them, and has the consent of any third party that hosts or runs them.',
        'Rules of the test. Before the start, the parties agree addresses, applications, dates and contacts in writing. Denial of service and social engineering are excluded unless the scope or a written agreement includes them. The Customer keeps current backups, and may suspend the test at any time.',
      ].join('\n'),
    },
  },
  ai: {
    title: { it: 'Consulenza AI', en: 'AI consulting' },
    introduction: {
      it: 'Individuiamo i processi in cui l’AI può essere utile e ne mettiamo uno alla prova con un progetto pilota.',
      en: 'We find the processes in which AI can help, and try one of them in a pilot project.',
    },
    serviceTerms: {
      it: 'Sistemi di AI. I risultati di un sistema di AI possono contenere errori: il Cliente li fa verificare da una persona prima di usarli per decidere. Salvo diversa indicazione, licenze e consumi di terzi sono esclusi dal prezzo.',
      en: 'AI systems. The output of an AI system can be wrong: the Customer has a person check it before deciding on it. Third parties’ licences and usage are not in the price unless stated.',
    },
  },
};

export function defaultTemplate({ service, language }: TemplateKey): OfferTemplate {
  const { title, introduction, serviceTerms } = TEXTS[service];
  return {
    title: title[language],
    introduction: introduction[language],
    lines: WORK[service].map((name) => ({
      description: name[language],
      details: '',
      billing: 'once',
      quantity: 1,
      unitCents: 0,
      discountPercent: 0,
      needsPrice: true,
    })),
    serviceTerms: serviceTerms[language],
    coverMessage: '',
    version: 0,
  };
}
