import { defineMessages } from '@/lib/i18n';

export const useReportMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
