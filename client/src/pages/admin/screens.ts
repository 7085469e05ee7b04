import { type AdminScreen, inbox, screen, unlisted } from './screen';

/**
 * Every screen of the admin, in the order shown: its address, its place, the area that may see it, its title and its
 * content. Navigation, headings and guards follow from this list.
 */
export const SCREENS: AdminScreen[] = [
  screen('/admin', 'requests', 'team', { it: 'Overview', en: 'Overview' }, () =>
    import('./overview').then((m) => m.Screen),
  ),
  inbox('contact', () => import('./contacts').then((m) => m.Screen)),
  inbox('application', () => import('./applications').then((m) => m.Screen)),
  screen('/admin/positions', 'requests', 'hiring', { it: 'Posizioni', en: 'Positions' }, () =>
    import('@/features/careers/admin/position-list').then((m) => m.PositionList),
  ),
  inbox('quote', () => import('./quotes').then((m) => m.Screen)),
  inbox('appointment', () => import('./appointments').then((m) => m.Screen)),
  screen('/admin/analytics', 'requests', 'traffic', { it: 'Analytics', en: 'Analytics' }, () =>
    import('@/features/analytics/admin/dashboard').then((m) => m.Dashboard),
  ),
  unlisted(
    screen('/admin/people', 'requests', 'sales', { it: 'Persona', en: 'Person' }, () =>
      import('./people').then((m) => m.Screen),
    ),
  ),

  screen('/admin/deals', 'sales', 'sales', { it: 'Trattative', en: 'Deals' }, () =>
    import('./deals').then((m) => m.Screen),
  ),
  screen('/admin/customers', 'sales', 'sales', { it: 'Clienti', en: 'Customers' }, () =>
    import('@/features/customers/screen').then((m) => m.CustomersScreen),
  ),
  screen('/admin/offers', 'sales', 'sales', { it: 'Offerte', en: 'Offers' }, () =>
    import('./offers').then((m) => m.Screen),
  ),
  screen('/admin/contracts', 'sales', 'sales', { it: 'Contratti', en: 'Contracts' }, () =>
    import('@/features/contracts/contract-list').then((m) => m.ContractList),
  ),
  screen('/admin/price-list', 'sales', 'sales', { it: 'Listino', en: 'Price list' }, () =>
    import('@/features/offers/presets/screen').then((m) => m.PriceListScreen),
  ),

  screen('/admin/site/texts', 'site.content', 'site', { it: 'Testi', en: 'Texts' }, () =>
    import('@/features/texts/admin/screen').then((m) => m.TextsScreen),
  ),
  screen('/admin/site/articles', 'site.content', 'site', { it: 'Articoli', en: 'Articles' }, () =>
    import('@/features/articles/admin/screen').then((m) => m.ArticlesScreen),
  ),
  screen('/admin/site/pictures', 'site.content', 'site', { it: 'Immagini', en: 'Pictures' }, () =>
    import('@/features/pictures/library').then((m) => m.PictureLibrary),
  ),
  screen('/admin/site/people', 'site.proof', 'site', { it: 'Persone', en: 'People' }, () =>
    import('@/features/proof/admin/people-screen').then((m) => m.PeopleScreen),
  ),
  screen('/admin/site/customers', 'site.proof', 'site', { it: 'Clienti', en: 'Customers' }, () =>
    import('@/features/proof/admin/customers-screen').then((m) => m.CustomersScreen),
  ),
  screen('/admin/site/quotations', 'site.proof', 'site', { it: 'Testimonianze', en: 'Quotations' }, () =>
    import('@/features/proof/admin/quotations-screen').then((m) => m.QuotationsScreen),
  ),
  screen('/admin/site/commitments', 'site.proof', 'site', { it: 'Impegni ed emergenze', en: 'Commitments' }, () =>
    import('@/features/proof/admin/commitments-panel').then((m) => m.CommitmentsPanel),
  ),
  screen('/admin/site/figures', 'site.proof', 'site', { it: 'Cifre del sito', en: 'Site figures' }, () =>
    import('@/features/settings/admin/simple-panels').then((m) => m.FiguresPanel),
  ),
  screen('/admin/site/certifications', 'site.proof', 'site', { it: 'Certificazioni', en: 'Certifications' }, () =>
    import('@/features/settings/admin/list-panels').then((m) => m.CertificationsPanel),
  ),
  screen('/admin/site/milestones', 'site.firm', 'site', { it: 'Tappe', en: 'Milestones' }, () =>
    import('@/features/settings/admin/list-panels').then((m) => m.MilestonesPanel),
  ),
  screen('/admin/site/partner', 'site.firm', 'site', { it: 'Partner', en: 'Partner' }, () =>
    import('@/features/settings/admin/simple-panels').then((m) => m.PartnerPanel),
  ),

  screen('/admin/settings/company', 'settings.firm', 'owner', { it: 'Azienda', en: 'Company' }, () =>
    import('@/features/settings/admin/company-panel').then((m) => m.CompanyPanel),
  ),
  screen('/admin/settings/logo', 'settings.firm', 'owner', { it: 'Logo', en: 'Logo' }, () =>
    import('@/features/settings/admin/logo-panel').then((m) => m.LogoPanel),
  ),
  screen('/admin/settings/contacts', 'settings.firm', 'owner', { it: 'Recapiti', en: 'Contact details' }, () =>
    import('@/features/settings/admin/simple-panels').then((m) => m.ContactsPanel),
  ),
  screen(
    '/admin/settings/launch',
    'settings.firm',
    'owner',
    { it: 'Prima di pubblicare', en: 'Launch checklist' },
    () => import('@/features/settings/admin/launch-checklist').then((m) => m.LaunchPanel),
  ),

  screen('/admin/settings/availability', 'settings.work', 'owner', { it: 'Disponibilità', en: 'Availability' }, () =>
    import('./availability').then((m) => m.Screen),
  ),
  screen('/admin/settings/pricing', 'settings.work', 'owner', { it: 'Prezzi e IVA', en: 'Prices and VAT' }, () =>
    import('@/features/settings/admin/pricing-panel').then((m) => m.PricingPanel),
  ),
  screen('/admin/settings/offers', 'settings.work', 'owner', { it: 'Offerte', en: 'Offers' }, () =>
    import('@/features/offers/admin/settings-panel').then((m) => m.OffersPanel),
  ),
  screen('/admin/settings/todo', 'settings.work', 'owner', { it: 'Da fare', en: 'To do' }, () =>
    import('@/features/todo/todo-settings').then((m) => m.TodoSettings),
  ),
  screen('/admin/settings/estimates', 'settings.work', 'owner', { it: 'Valori stimati', en: 'Estimated values' }, () =>
    import('@/features/analytics/admin/estimates-panel').then((m) => m.EstimatesPanel),
  ),

  screen('/admin/settings/team', 'settings.team', 'owner', { it: 'Team', en: 'Team' }, () =>
    import('./team').then((m) => m.Screen),
  ),
  screen('/admin/settings/audit', 'settings.team', 'owner', { it: 'Registro attività', en: 'Audit log' }, () =>
    import('@/features/audit/audit-log').then((m) => m.AuditLog),
  ),

  screen('/admin/mail', 'settings.data', 'owner', { it: 'Posta', en: 'Mail' }, () =>
    import('./mail').then((m) => m.Screen),
  ),
  screen('/admin/settings/webhooks', 'settings.data', 'owner', { it: 'Webhook', en: 'Webhooks' }, () =>
    import('@/features/webhooks/webhooks-panel').then((m) => m.WebhooksPanel),
  ),
  screen('/admin/privacy', 'settings.data', 'owner', { it: 'Privacy', en: 'Privacy' }, () =>
    import('@/features/privacy/desk').then((m) => m.PrivacyDesk),
  ),
  screen(
    '/admin/settings/retention',
    'settings.data',
    'owner',
    { it: 'Conservazione dei dati', en: 'Data retention' },
    () => import('@/features/settings/admin/simple-panels').then((m) => m.RetentionPanel),
  ),
  screen('/admin/settings/backups', 'settings.data', 'owner', { it: 'Backup', en: 'Backups' }, () =>
    import('@/features/backup/backup-status').then((m) => m.BackupPanel),
  ),
  screen('/admin/settings/server', 'settings.data', 'owner', { it: 'Server', en: 'Server' }, () =>
    import('@/features/settings/admin/server-panel').then((m) => m.ServerPanel),
  ),

  screen('/admin/account/profile', 'account', 'team', { it: 'Profilo', en: 'Profile' }, () =>
    import('@/features/team/profile-panel').then((m) => m.ProfilePanel),
  ),
  screen('/admin/account/signature', 'account', 'team', { it: 'Firma', en: 'Signature' }, () =>
    import('@/features/conversations/signature-panel').then((m) => m.SignaturePanel),
  ),
  screen('/admin/account/calendar', 'account', ['sales', 'hiring'], { it: 'Calendario', en: 'Calendar' }, () =>
    import('@/features/calendar-feed/feed-panel').then((m) => m.FeedPanel),
  ),
  screen('/admin/account/passkeys', 'account', 'team', { it: 'Passkey', en: 'Passkeys' }, () =>
    import('@/features/auth/passkeys/own-passkeys').then((m) => m.OwnPasskeys),
  ),
  screen('/admin/account/sessions', 'account', 'team', { it: 'Sessioni', en: 'Sessions' }, () =>
    import('@/features/team/sessions-panel').then((m) => m.SessionsPanel),
  ),
  screen('/admin/account/tokens', 'account', 'team', { it: 'Token API', en: 'API tokens' }, () =>
    import('@/features/tokens/tokens-panel').then((m) => m.TokensPanel),
  ),
];
