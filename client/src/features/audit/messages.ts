import { defineMessages } from '@/lib/i18n';

export const useAuditMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
