import type { Localized } from './language';

/** In the order of the fort's bastions, clockwise from the top. */
export const MODULE_IDS = ['dns', 'edr', 'email', 'pam', 'patch', 'ransomware', 'xdr', 'mxdr'] as const;
export type ModuleId = (typeof MODULE_IDS)[number];

export type ModuleConfig = Record<string, string | number | boolean>;
export type SelectedModule = { id: ModuleId; name: string; selected: boolean; config: ModuleConfig };

export type ModuleOption = { label: Localized } & (
  | { type: 'switch'; initial: boolean }
  | { type: 'count'; initial: number }
  | { type: 'text'; initial: string }
  | { type: 'choice'; initial: string; choices: Record<string, Localized> }
);

type Module = { name: Localized; options: Record<string, ModuleOption> };

export const MODULES: Record<ModuleId, Module> = {
  dns: {
    name: { it: 'Sicurezza DNS', en: 'DNS security' },
    options: {
      filterLevel: {
        type: 'choice',
        label: { it: 'Livello di filtro', en: 'Filter level' },
        initial: 'standard',
        choices: {
          basic: { it: 'Base', en: 'Basic' },
          standard: { it: 'Standard', en: 'Standard' },
          strict: { it: 'Restrittivo', en: 'Strict' },
        },
      },
      customDomains: { type: 'text', label: { it: 'Domini da bloccare', en: 'Domains to block' }, initial: '' },
    },
  },
  edr: {
    name: { it: 'Protezione endpoint (EDR)', en: 'Endpoint protection (EDR)' },
    options: {
      huntingLevel: {
        type: 'choice',
        label: { it: 'Ricerca delle minacce', en: 'Threat hunting' },
        initial: 'proactive',
        choices: {
          reactive: { it: 'Su allarme', en: 'On alert' },
          proactive: { it: 'Proattiva', en: 'Proactive' },
          continuous: { it: 'Continua', en: 'Continuous' },
        },
      },
      autoResponse: { type: 'switch', label: { it: 'Risposta automatica', en: 'Automatic response' }, initial: true },
    },
  },
  email: {
    name: { it: 'Sicurezza email', en: 'Email security' },
    options: {
      users: { type: 'count', label: { it: 'Caselle di posta', en: 'Mailboxes' }, initial: 50 },
      sandboxing: { type: 'switch', label: { it: 'Allegati in sandbox', en: 'Attachment sandboxing' }, initial: true },
    },
  },
  pam: {
    name: { it: 'Accessi privilegiati (PAM)', en: 'Privileged access (PAM)' },
    options: {
      privilegedUsers: { type: 'count', label: { it: 'Utenti privilegiati', en: 'Privileged users' }, initial: 10 },
      sessionRecording: {
        type: 'switch',
        label: { it: 'Registrazione delle sessioni', en: 'Session recording' },
        initial: true,
      },
    },
  },
  patch: { name: { it: 'Gestione delle patch', en: 'Patch management' }, options: {} },
  ransomware: { name: { it: 'Protezione ransomware', en: 'Ransomware protection' }, options: {} },
  xdr: {
    name: { it: 'Correlazione estesa (XDR)', en: 'Extended detection (XDR)' },
    options: {
      correlationLevel: {
        type: 'choice',
        label: { it: 'Livello di correlazione', en: 'Correlation level' },
        initial: 'advanced',
        choices: { basic: { it: 'Base', en: 'Basic' }, advanced: { it: 'Avanzato', en: 'Advanced' } },
      },
      mitreMitigation: {
        type: 'switch',
        label: { it: 'Mitigazioni MITRE ATT&CK', en: 'MITRE ATT&CK mitigations' },
        initial: true,
      },
    },
  },
  mxdr: {
    name: { it: 'SOC gestito 24/7 (MXDR)', en: 'Managed SOC 24/7 (MXDR)' },
    options: {
      coverage: {
        type: 'choice',
        label: { it: 'Copertura', en: 'Coverage' },
        initial: '24x7',
        choices: {
          '8x5': { it: 'Orario d’ufficio', en: 'Office hours' },
          '24x7': { it: '24 ore su 24', en: 'Around the clock' },
        },
      },
      dedicatedAnalyst: { type: 'switch', label: { it: 'Analista dedicato', en: 'Dedicated analyst' }, initial: false },
    },
  },
};

export function defaultModuleConfig(id: ModuleId): ModuleConfig {
  return Object.fromEntries(Object.entries(MODULES[id].options).map(([key, option]) => [key, option.initial]));
}
