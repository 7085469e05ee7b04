import { defineMessages } from '@/lib/i18n';

export const useBackupMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
