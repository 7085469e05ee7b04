import type { Localized } from './language';

export const SERVICES = ['soc', 'vapt', 'ai', 'generale'] as const;
export type Service = (typeof SERVICES)[number];

export const SERVICE_NAMES: Record<Service, Localized> = {
  soc: { it: 'SOC gestito', en: 'Managed SOC' },
  vapt: { it: 'VAPT', en: 'VAPT' },
  ai: { it: 'Consulenza AI', en: 'AI consulting' },
  generale: { it: 'Informazioni generali', en: 'General enquiry' },
};
