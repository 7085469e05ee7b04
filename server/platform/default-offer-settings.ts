import type { Settings } from '@shared/schema';

/** A template in line with the site's terms of service, for the owner's adviser to confirm. */
export const DEFAULT_OFFER_SETTINGS: Settings['offers'] = {
  validityDays: 30,
  paymentTerms: {
    it: 'Bonifico bancario a 30 giorni dalla data della fattura. I canoni annui sono fatturati in anticipo.',
    en: 'Bank transfer within 30 days of the invoice date. Yearly fees are invoiced in advance.',
  },
  terms: {
    it: [
      '1. Conclusione del contratto. L’accettazione online esprime l’intenzione di procedere; il contratto si conclude con la firma di questa offerta.',
      '2. Prezzi. I prezzi sono in euro e, dove non è indicato altrimenti, IVA esclusa. In caso di ritardo nel pagamento sono dovuti gli interessi del D.Lgs. 231/2002.',
      '3. Durata e recesso. I servizi a canone annuo durano 12 mesi dall’attivazione. Ciascuna parte può recedere con un preavviso scritto di 30 giorni; restano dovute le prestazioni già eseguite.',
      '4. Riservatezza e dati personali. Ciascuna parte mantiene riservate le informazioni dell’altra. Se tratta dati personali per conto del Cliente, il Fornitore è nominato responsabile ai sensi dell’art. 28 del GDPR.',
      '5. Limiti di responsabilità. Il Fornitore assume un’obbligazione di mezzi. Salvo dolo o colpa grave, la sua responsabilità è limitata agli importi pagati dal Cliente nei 12 mesi precedenti il fatto.',
      '6. Legge e foro. Si applica la legge italiana. Per ogni controversia è competente in via esclusiva il Foro di Milano.',
    ].join('\n'),
    en: [
      '1. Conclusion of the contract. Accepting online expresses the intent to proceed; the contract is concluded when this offer is signed.',
      '2. Prices. Prices are in euros and exclude VAT unless stated otherwise. Late payment bears the interest provided by Legislative Decree 231/2002.',
      '3. Term and termination. Services with a yearly fee run for 12 months from activation. Either party may terminate with 30 days’ written notice; work already done remains payable.',
      '4. Confidentiality and personal data. Each party keeps the other’s information confidential. Where it processes personal data for the Customer, the Supplier is appointed as processor under Article 28 of the GDPR.',
      '5. Limits of liability. The Supplier undertakes an obligation of means. Except for wilful misconduct or gross negligence, its liability is limited to the amounts paid by the Customer in the 12 months before the event.',
      '6. Law and jurisdiction. Italian law applies. The Court of Milan has exclusive jurisdiction over any dispute.',
    ].join('\n'),
  },
  specificApproval: {
    it: 'Ai sensi degli artt. 1341 e 1342 del codice civile, il Cliente approva specificamente le clausole 3 (Durata e recesso), 5 (Limiti di responsabilità) e 6 (Legge e foro).',
    en: 'Under Articles 1341 and 1342 of the Italian Civil Code, the Customer specifically approves clauses 3 (Term and termination), 5 (Limits of liability) and 6 (Law and jurisdiction).',
  },
};
