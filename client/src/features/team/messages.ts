import { defineMessages } from '@/lib/i18n';

export const useTeamMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
