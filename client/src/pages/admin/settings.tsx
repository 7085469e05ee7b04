import type { ReactNode } from 'react';
import { EstimatesPanel } from '@/features/analytics/admin/estimates-panel';
import { BackupPanel } from '@/features/backup/backup-status';
import { AvailabilityPanel } from '@/features/booking/admin/availability/availability-panel';
import { CalendarStatus } from '@/features/busy-calendars/calendar-status';
import { OffersPanel } from '@/features/offers/admin/settings-panel';
import { CompanyPanel } from '@/features/settings/admin/company-panel';
import { LaunchPanel } from '@/features/settings/admin/launch-checklist';
import { CertificationsPanel, MilestonesPanel } from '@/features/settings/admin/list-panels';
import { LogoPanel } from '@/features/settings/admin/logo-panel';
import { PricingPanel } from '@/features/settings/admin/pricing-panel';
import { ServerPanel } from '@/features/settings/admin/server-panel';
import { type Panel, SettingsFrame } from '@/features/settings/admin/settings-frame';
import { ContactsPanel, FiguresPanel, PartnerPanel, RetentionPanel } from '@/features/settings/admin/simple-panels';
import { TodoSettings } from '@/features/todo/todo-settings';

function Availability(): ReactNode {
  return (
    <div className="space-y-8">
      <AvailabilityPanel />
      <CalendarStatus />
    </div>
  );
}

const PANELS: Panel[] = [
  { name: 'company', title: { it: 'Azienda', en: 'Company' }, Content: CompanyPanel },
  { name: 'logo', title: { it: 'Logo', en: 'Logo' }, Content: LogoPanel },
  { name: 'contacts', title: { it: 'Recapiti', en: 'Contact details' }, Content: ContactsPanel },
  { name: 'availability', title: { it: 'Disponibilità', en: 'Availability' }, Content: Availability },
  { name: 'pricing', title: { it: 'Prezzi e IVA', en: 'Prices and VAT' }, Content: PricingPanel },
  { name: 'offers', title: { it: 'Offerte', en: 'Offers' }, Content: OffersPanel },
  { name: 'partner', title: { it: 'Partner', en: 'Partner' }, Content: PartnerPanel },
  { name: 'figures', title: { it: 'Cifre del sito', en: 'Site figures' }, Content: FiguresPanel },
  { name: 'certifications', title: { it: 'Certificazioni', en: 'Certifications' }, Content: CertificationsPanel },
  { name: 'milestones', title: { it: 'Tappe', en: 'Milestones' }, Content: MilestonesPanel },
  { name: 'todo', title: { it: 'Da fare', en: 'To do' }, Content: TodoSettings },
  { name: 'estimates', title: { it: 'Valori stimati', en: 'Estimated values' }, Content: EstimatesPanel },
  { name: 'retention', title: { it: 'Conservazione dei dati', en: 'Data retention' }, Content: RetentionPanel },
  { name: 'backups', title: { it: 'Backup', en: 'Backups' }, Content: BackupPanel },
  { name: 'server', title: { it: 'Server', en: 'Server' }, Content: ServerPanel },
  { name: 'launch', title: { it: 'Prima di pubblicare', en: 'Launch checklist' }, Content: LaunchPanel },
];

export function Screen(): ReactNode {
  return <SettingsFrame panels={PANELS} />;
}
