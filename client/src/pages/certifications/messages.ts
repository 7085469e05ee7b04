import { defineMessages } from '@/lib/i18n';

export const useCertificationsMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
