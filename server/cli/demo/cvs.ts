import { buffer } from 'node:stream/consumers';
import type { Dice } from './dice';

export type CvSection = [heading: string, ...lines: string[]];

const ROLES = ['Analista SOC', 'Penetration tester', 'Security engineer', 'Sistemista', 'Machine learning engineer'];
const EMPLOYERS = ['Banca Esempio', 'Officine Esempio', 'Telecomunicazioni Esempio', 'Logistica Esempio'];
const TASKS = [
  'Analisi degli allarmi del SIEM e gestione degli incidenti, su turni, per una rete di duemila postazioni.',
  'Penetration test di applicazioni web e API, con rapporto finale e verifica delle correzioni.',
  'Scrittura di regole di rilevamento e attività di threat hunting a partire da MITRE ATT&CK.',
  'Revisione della sicurezza di Active Directory e introduzione dell’autenticazione a più fattori.',
  'Automazione in Python della raccolta dei log e dei controlli sulle configurazioni cloud.',
  'Preparazione dell’audit ISO 27001 e formazione del personale contro il phishing.',
  'Addestramento e messa in produzione di modelli per la classificazione dei documenti.',
];
const CERTIFICATIONS = ['OSCP', 'CISSP', 'CEH', 'CompTIA Security+', 'GCIH', 'AZ-500'];
const TOOLS = ['Splunk', 'Wazuh', 'Burp Suite', 'Nmap', 'Kubernetes', 'Terraform', 'Python', 'C++', 'PyTorch'];

export function inventCareer(dice: Dice, year: number, jobs: number): CvSection[] {
  const some = (items: string[], share: number): string[] => items.filter(() => dice.chance(share));
  const experience = Array.from({ length: jobs }, (_, job) => [
    `${year - 2 * job - 2}–${year - 2 * job}  ${dice.oneOf(ROLES)}, ${dice.oneOf(EMPLOYERS)}`,
    ...new Set([dice.oneOf(TASKS), ...some(TASKS, 0.4)].map((task) => `• ${task}`)),
  ]);
  const certifications = some(CERTIFICATIONS, 0.25).map((name) => `${name}, ${year - dice.between(1, 4)}`);
  return [
    ['Esperienza', ...experience.flat()],
    ...(certifications.length > 0 ? [['Certificazioni', ...certifications] satisfies CvSection] : []),
    ['Competenze', ['Linux', ...some(TOOLS, 0.5)].join(', ')],
    ['Formazione', `Laurea in ${dice.oneOf(['Informatica', 'Ingegneria informatica'])}, Università di Esempio`],
    ['Lingue', 'Italiano, madrelingua. Inglese, livello C1.'],
  ];
}

export async function cvPdf(name: string, email: string, sections: CvSection[]): Promise<Buffer> {
  // Loaded on first use: pdfkit would otherwise slow every command.
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ size: 'A4', margin: 60 });
  pdf.font('Helvetica-Bold').fontSize(22).text(name);
  pdf.font('Helvetica').fontSize(10).text(`${email} · Curriculum di esempio: questa persona non esiste.`);
  for (const [heading, ...lines] of sections) {
    pdf.moveDown(1.5).font('Helvetica-Bold').fontSize(13).text(heading, { paragraphGap: 4 });
    pdf.font('Helvetica').fontSize(11).text(lines.join('\n'), { lineGap: 2, paragraphGap: 3 });
  }
  pdf.end();
  return buffer(pdf);
}
